// The streams and the folder of one run, as a judge would lay them out.

import {
  ConsoleStdout,
  wasi as defined,
  File,
  OpenFile,
  PreopenDirectory,
} from "@bjorn3/browser_wasi_shim";
import { Collected, Errors } from "../streams.js";
import { Halt } from "./checks.js";

/** @import { Fd } from "@bjorn3/browser_wasi_shim" */

/** `out.txt` and `../out.txt`, but not `data/out.txt` or `D:\\out.txt`. */
const IN_A_FOLDER_THAT_EXISTS = /^(\.\.\/)*[^/\\]+$/;

// A run that hangs leaves only what it has told, and telling is slow. So standard error is told
// whenever it has doubled. If it is kept, so is each of its first lines, and then one in this many.
const LINES_TOLD = 500;
const NEWLINE = 10;

export class Folder extends PreopenDirectory {
  readInput = false;
  /** @type {string[]} */
  missing = [];

  #trial;
  #onNews;
  #input;
  #errorLines = 0;
  #errorBytesTold = 0;
  /** @type {Map<string, Output>} */
  #written = new Map();

  /**
   * @param {import("../types").Trial} trial
   * @param {() => void} onNews Called when `readInput`, `missing` or `errors` has changed.
   */
  constructor(trial, onNews) {
    super("/", new Map());
    this.#trial = trial;
    this.#onNews = onNews;
    this.#input = new File(new TextEncoder().encode(trial.text));
    this.given = new Map(trial.files.map((bytes, at) => [`argument-${at + 1}`, new File(bytes)]));
    this.errors = new Errors(trial.keepsErrors);
    this.stdin = this.#openInput();
    this.stdout = new Output(trial.outputBytes);
    this.stderr = new Redirected((piece) => this.#addError(piece));
  }

  get written() {
    return Object.fromEntries([...this.#written].map(([name, file]) => [name, file.bytes.slice()]));
  }

  /**
   * @param {number} _
   * @param {string} path The C library has taken off a leading slash.
   * @param {number} flags
   */
  path_open(_, path, flags) {
    const name = path.replaceAll(/(?<!:.*)\\/g, "/").replace(/^(\.\/+)+/, "");
    const fd = flags & defined.OFLAGS_CREAT ? this.#create(name, flags) : this.#open(name);
    if (!fd && !this.missing.includes(name)) {
      this.missing.push(name);
      this.#onNews();
    }
    return { ret: fd ? 0 : defined.ERRNO_NOENT, fd_obj: fd };
  }

  /**
   * @param {string} name
   * @param {number} flags
   * @returns {Fd | null}
   */
  #create(name, flags) {
    if (name === "dev/stdout") return this.stdout;
    if (name === "dev/stderr") return this.stderr;
    if (name === "dev/null") return new Redirected(() => {});
    const folder = name.replace(/[^/]*$/, "");
    const isBesideInput = folder && this.#trial.inputNames.some((each) => each.startsWith(folder));
    if (!IN_A_FOLDER_THAT_EXISTS.test(name) && !isBesideInput) return null;
    const appended = flags & defined.OFLAGS_TRUNC ? undefined : this.#written.get(name);
    const file = appended ?? new Output(this.#trial.outputBytes);
    this.#written.set(name, file);
    return file;
  }

  /**
   * @param {string} name
   * @returns {Fd | null}
   */
  #open(name) {
    if (name === "dev/stdin") return this.stdin;
    const written = this.#written.get(name);
    const file = written ? new File(written.bytes) : this.given.get(name);
    if (file) return new OpenFile(file);
    return this.#trial.inputNames.includes(name) ? this.#openInput() : null;
  }

  /** @param {Uint8Array} piece */
  #addError(piece) {
    this.errors.add(piece);
    const line = this.#trial.keepsErrors && piece.at(-1) === NEWLINE && ++this.#errorLines;
    const isLineDue = line && (line < LINES_TOLD || line % LINES_TOLD === 0);
    if (!isLineDue && this.errors.count <= 2 * this.#errorBytesTold) return;
    this.#errorBytesTold = this.errors.count;
    this.#onNews();
  }

  #openInput() {
    return new Input(this.#input, () => {
      if (this.readInput) return;
      this.readInput = true;
      this.#onNews();
    });
  }
}

/**
 * The shim's imports, but with an `fd_write` that copies nothing. A line on `cerr` is several writes.
 * @param {import("@bjorn3/browser_wasi_shim").WASI} wasi
 */
export function withQuickWrites(wasi) {
  let [bytes, words] = [new Uint8Array(), new Uint32Array()];

  /** @type {(fd: number, pieces: number, count: number, result: number) => unknown} */
  function fd_write(fd, pieces, count, result) {
    const file = wasi.fds[fd];
    if (!(file instanceof Redirected)) return wasi.wasiImport.fd_write(fd, pieces, count, result);
    // A view becomes empty when the memory grows.
    if (!bytes.length) {
      const { buffer } = wasi.inst.exports.memory;
      [bytes, words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
    }
    let total = 0;
    for (let at = pieces / 4; count--; at += 2) {
      const start = words[at];
      const length = words[at + 1];
      if (length) file.write(bytes.subarray(start, start + length));
      total += length;
    }
    words[result / 4] = total;
    return 0;
  }

  return { ...wasi.wasiImport, fd_write };
}

class Input extends OpenFile {
  /**
   * @param {File} file
   * @param {() => void} onRead
   */
  constructor(file, onRead) {
    super(file);
    this.onRead = onRead;
  }

  /** @param {number} size */
  fd_read(size) {
    this.onRead();
    return super.fd_read(size);
  }

  /**
   * @param {number} size
   * @param {bigint} offset
   */
  fd_pread(size, offset) {
    this.onRead();
    return super.fd_pread(size, offset);
  }
}

/** Not a terminal, so that the library buffers it as on a judge. */
class Redirected extends ConsoleStdout {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new defined.Fdstat(defined.FILETYPE_REGULAR_FILE, 0) };
  }
}

class Output extends Redirected {
  #collected;

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    const collected = new Collected();
    super((piece) => {
      collected.add(piece.subarray(0, mostBytes + 1 - collected.length));
      if (collected.length > mostBytes) throw new Halt("output");
    });
    this.#collected = collected;
  }

  get bytes() {
    return this.#collected.bytes;
  }
}
