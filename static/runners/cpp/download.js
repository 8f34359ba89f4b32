// The compiler's files: downloaded on first use, and kept in the browser from then on.
// They are kept apart from the offline copy of the page, since they outlast many releases.

import { createStore, delMany, get, set } from "idb-keyval";
import { readFile } from "../../engine/files.js";

/** @typedef {Omit<import("../types").PrepareOptions, "excuse">} Options */

const NAMES = /** @type {const} */ (["llvm", "sysroot"]);

const store = createStore("treejudge compiler", "files");

/**
 * Where storage is full or blocked, each visit downloads the files again.
 * @template T
 * @param {() => Promise<T>} use
 */
const ifStorageWorks = (use) =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

/** @type {Partial<import("./types").CompilerFiles>} */
let held = {};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Callers take turns, so that two programs need only one download.
 * @param {Options} options
 */
export function compilerFiles(options) {
  const files = queue.then(() => obtain(options));
  queue = files.catch(() => {});
  return files;
}

/** @param {Options} options */
async function obtain({ signal, onProgress }) {
  signal.throwIfAborted();
  for (const name of NAMES) held[name] ??= await ifStorageWorks(() => stored(name));

  const wanted = NAMES.filter((name) => !held[name]);
  const total = wanted.reduce((sum, name) => sum + COMPILER_FILES[name].size, 0);
  let bytes = 0;
  const onBytes = (more = 0) => {
    bytes += more;
    onProgress?.({ stage: "downloading", bytes, total });
  };
  // One at a time, so that a second try starts from the file that failed.
  for (const name of wanted) {
    onBytes();
    const { size, hash } = COMPILER_FILES[name];
    const blob = await readFile(`compiler/${name}.data`, { size, signal, onBytes });
    held[name] = blob;
    await ifStorageWorks(() => set(name, { hash, blob }, store));
  }
  return /** @type {import("./types").CompilerFiles} */ (held);
}

/** For files that turn out to be damaged. */
export async function forgetCompilerFiles() {
  held = {};
  await ifStorageWorks(() => delMany([...NAMES], store));
}

/**
 * @param {(typeof NAMES)[number]} name
 * @returns {Promise<Blob | undefined>}
 */
async function stored(name) {
  const record = await get(name, store);
  return record?.hash === COMPILER_FILES[name].hash ? record.blob : undefined;
}
