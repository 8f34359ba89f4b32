// Writes the two files that the page's C++ compiler is made of: compiler.js FOLDER

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import * as commands from "../../static/runners/cpp/commands.js";
import { bridgedIn, lower } from "../../static/runners/cpp/lower.js";
import { Toolchain } from "../../static/runners/cpp/toolchain.js";
import { evaluatingFromTheRight, HEADER_CHANGES } from "./compiler-changes.js";

const PACKAGE = "node_modules/@yowasp/clang/gen";
const LIBRARY = "static/runners/cpp/library";

/** Leaves out other processors' headers, the library for C++03, and the compiled libc++. */
const WANTED =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float)\w*\.h|(limits|inttypes|iso646)\.h)|^lib\/(?!.*(libc\+\+|profile)).*\.[ao]$/;

/** GCC's headers that programs include. The prelude has as much of them as is here. */
const STAND_INS = [
  ...["bits/stdc++.h", "bits\\stdc++.h", "immintrin.h", "x86intrin.h"],
  ...["algorithm", "numeric", "rope"].map((name) => `ext/${name}`),
  ...`assoc_container detail/standard_policies exception hash_policy list_update_policy
    tag_and_trait tree_policy trie_policy`
    .split(/\s+/)
    .map((name) => `ext/pb_ds/${name}.hpp`),
];

/** Those that need something beyond the prelude. */
const REPLACED = {
  "bits/extc++.h": "pb_ds_heap.h",
  "ext/pb_ds/priority_queue.hpp": "pb_ds_heap.h",
  "sys/resource.h": "resource.h",
};

/** What the library's own lists of its names leave out: C's, GCC's, and members that C++23 added. */
const UNLISTED = {
  "unistd.h": `read write close lseek dup2 isatty access sleep usleep pause alarm getpid sysconf _exit
    STDIN_FILENO STDOUT_FILENO STDERR_FILENO`,
  "bits/extc++.h": `power random_sample random_sample_n lexicographical_compare_3way slist trie
    trie_prefix_search_node_update trie_string_access_traits list_update null_node_update`,
  csignal: "SIGABRT SIGSEGV",
  string: "contains append_range insert_range prepend_range assign_range push_range and_then",
};

const [folder] = process.argv.slice(2);
const decoded = (/** @type {Uint8Array | undefined} */ bytes) => new TextDecoder().decode(bytes);
const ours = (/** @type {string} */ name) => readFileSync(join(LIBRARY, name), "utf8");
const resources = parseTar(readFileSync(`${PACKAGE}/llvm-resources.tar`));

/**
 * Named .data, since download managers take over requests for archives.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function write(name, bytes) {
  // In one piece, so that it needs nothing from this thread while that is compiling.
  const packed = await promisify(gzip)(bytes, { chunkSize: bytes.length });
  writeFileSync(join(folder, `${name}.data`), packed);
}

/** The header for each name that the prelude lacks, from the lists behind `import std`. */
function libraryNames() {
  const prelude = ours("prelude.h");
  /** @type {import("../../static/runners/cpp/types").LibraryNames} */
  const names = {};
  const present = new Set();
  for (const { name: path, data } of resources) {
    const [, header] = /^share\/libc\+\+\/v1\/std\/(\w+)\.inc$/.exec(path) ?? [];
    /** @type {boolean[]} For each `#if` that is open, whether it is for C++23 or later. */
    const conditions = [];
    for (const line of header ? decoded(data).split("\n") : []) {
      if (/^# *if/.test(line)) conditions.push(/STD_VER >= 2[3-9]/.test(line));
      if (/^# *endif/.test(line)) conditions.pop();
      const [, name] =
        /^ *(?:using|(?:export |inline )?namespace) [\w:]*?(\w+)[; ]/.exec(line) ?? [];
      if (!name) continue;
      const needsCpp23 = conditions.includes(true);
      if (!needsCpp23 && prelude.includes(`<${header}>`)) present.add(name);
      if (!Object.hasOwn(names, name) || names[name].needsCpp23 > needsCpp23)
        names[name] = { header, needsCpp23 };
    }
  }
  for (const name of present) delete names[name];
  for (const [header, unlisted] of Object.entries(UNLISTED)) {
    for (const name of unlisted.split(/\s+/))
      names[name] = { header, needsCpp23: header === "string" };
  }
  return names;
}

function sysroot() {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const { name, type, data } of resources) {
    if (type === "file" && WANTED.test(name)) files.set(name, data ?? new Uint8Array());
  }
  for (const [headers, old, changed] of HEADER_CHANGES) {
    for (const name of headers.map((header) => `include/${header}`)) {
      const text = decoded(files.get(name));
      if (!text.match(old)) throw new Error(`${name} no longer has ${old}`);
      files.set(name, Buffer.from(text.replace(old, changed)));
    }
  }
  for (const name of readdirSync(LIBRARY))
    files.set(`include/judge/${name}`, Buffer.from(ours(name)));
  for (const name of STAND_INS) files.set(`include/judge/${name}`, new Uint8Array());
  for (const [name, our] of Object.entries(REPLACED)) {
    files.set(`include/judge/${name}`, Buffer.from(ours(our)));
  }
  files.set(commands.NAMES, Buffer.from(JSON.stringify(libraryNames())));
  return Array.from(files, ([name, data]) => ({ name, data }));
}

/**
 * @param {string[]} command
 * @param {Record<string, string>} given
 */
async function run(command, given = {}) {
  const { ok, output, log } = await new Toolchain(llvm, files).run(command, given);
  if (!ok) throw new Error(log);
  return output;
}

/** @param {string} name */
async function compileRuntime(name) {
  if (name.endsWith(".c")) return run(commands.compileBridge);
  const ir = decoded(await run(commands.translateRuntime(name)));
  return run(commands.assemble("judged"), { "program.ll": lower(ir, bridgedIn(ours("libc.c"))) });
}

const wasm = evaluatingFromTheRight(readFileSync(`${PACKAGE}/llvm.core.wasm`));
const written = write("llvm", wasm);
const llvm = new WebAssembly.Module(wasm);
const files = sysroot();
files.push({ name: commands.PRECOMPILED, data: await run(commands.precompile) });
for (const name of commands.RUNTIME) {
  files.push({ name: `lib/${name}.o`, data: await compileRuntime(name) });
}
await Promise.all([written, write("sysroot", createTar(files, { attrs: { mtime: 0 } }))]);
