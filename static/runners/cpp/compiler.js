// From a source to a WebAssembly program, and from an address in that program back to a line.

import { parseTar } from "nanotar";
import { adapt } from "./adapt.js";
import { withoutLargeArrays } from "./arrays.js";
import { CHECK_NAMES } from "./checks.js";
import * as commands from "./commands.js";
import { errorsIn, failureOf, warningsIn } from "./complaints.js";
import { withHops } from "./deep.js";
import { bridgedIn, lower } from "./lower.js";
import { Toolchain } from "./toolchain.js";

/** @import { CompileFailure } from "../types" */
/** @import { Adaptation, Build, LibraryNames, Mode } from "./types" */

/** Answering one error can bring the next to light. */
const MOST_ATTEMPTS = 6;
/** Enough that editing one of two programs does not compile the other again. */
const BUILDS_KEPT = 9;

// Limits on what is worked out while compiling. Under GCC's, Clang would construct each element of
// `vector<int> g[200005]` there, so a program gets that limit only if it runs into the small one.
const FEW_STEPS = 5000;
const GCC_STEPS = 2 ** 25;

const IMPORTS = [...CHECK_NAMES, "__hop", "__written"].join("\n");

/** In IR: arithmetic on `long double`, division of `__int128`, and pb_ds. */
const EMULATED = /= f(add|sub|mul|div) fp128|= [su](div|rem) i128|@_ZN10__gnu_pbds/;

/** @param {import("./types").CompilerFiles} files */
export async function openCompiler(files) {
  const [wasm, tar] = await Promise.all(
    [files.llvm, files.sysroot].map((file) =>
      new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ),
  );
  return new Compiler(await WebAssembly.compile(wasm), parseTar(tar));
}

/** @param {Uint8Array | undefined} bytes */
const decoded = (bytes) => new TextDecoder().decode(bytes);

export class Compiler {
  #toolchain;
  #bridged;
  /** @type {LibraryNames} */
  #names;
  /** @type {Map<string, Build | CompileFailure>} Oldest first. */
  #recent = new Map();

  /**
   * @param {WebAssembly.Module} llvm
   * @param {{ name: string, data?: Uint8Array }[]} sysroot
   */
  constructor(llvm, sysroot) {
    const read = (/** @type {string} */ end) =>
      decoded(sysroot.find(({ name }) => name.endsWith(end))?.data);
    this.#toolchain = new Toolchain(llvm, sysroot);
    this.#bridged = bridgedIn(read("/libc.c"));
    this.#names = JSON.parse(read(commands.NAMES));
  }

  /**
   * Makes the quick build.
   * @param {string} source
   */
  build(source) {
    const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    return this.#remembered(text, () => this.#adaptAndBuild(text));
  }

  /**
   * The same program, slower to build and several times quicker to run.
   * @param {Adaptation} adaptation As the quick build gave it.
   * @param {Mode} mode
   */
  rebuild(adaptation, mode) {
    const key = JSON.stringify([adaptation, mode]);
    return this.#remembered(key, () => this.#buildAs(adaptation, mode));
  }

  /**
   * @param {Uint8Array} wasm
   * @param {number[]} addresses Of the calls under way, innermost first.
   * @returns {Promise<number | null>} The innermost line that is the program's own.
   */
  async locate(wasm, addresses) {
    const command = commands.symbolize(addresses);
    const { output } = await this.#toolchain.run(command, { "program.wasm": wasm });
    const found = new RegExp(`^/?${commands.SOURCE}:([1-9]\\d*)`, "m").exec(decoded(output));
    return found && Number(found[1]);
  }

  /**
   * @param {string} key
   * @param {() => Promise<Build | CompileFailure>} make
   */
  async #remembered(key, make) {
    const result = this.#recent.get(key) ?? (await make());
    this.#recent.delete(key);
    this.#recent = new Map([...this.#recent.set(key, result)].slice(-BUILDS_KEPT));
    return result;
  }

  /** @param {string} text */
  async #adaptAndBuild(text) {
    /** @type {Adaptation} */
    let adaptation = { text, dialect: "c++20", flags: [] };
    let result = await this.#buildAs(adaptation, "quick");
    for (let attempt = 1; attempt < MOST_ATTEMPTS && isRefusedByClang(result); attempt++) {
      const next = adapt(adaptation, errorsIn(result.log), this.#names);
      if (!next) break;
      adaptation = next;
      result = await this.#buildAs(adaptation, "quick");
    }
    if (!isRefusedByClang(result)) return result;

    // C++14 has no precompiled headers, so it is not tried for what looks like a typing error.
    const [{ message, mentionsLibrary }] = result.errors;
    const isTyping = !mentionsLibrary && /^(expected|use of undeclared)/.test(message);
    /** @type {Adaptation["dialect"][]} */
    const dialects = isTyping ? ["c"] : ["c++14", "c"];
    for (const dialect of dialects) {
      const older = await this.#buildAs({ text, dialect, flags: [] }, "quick");
      if ("module" in older) return older;
    }
    return result;
  }

  /**
   * @param {Adaptation} adaptation
   * @param {Mode} mode
   * @returns {Promise<Build | CompileFailure>}
   */
  async #buildAs(adaptation, mode) {
    const translation = await this.#translate(adaptation, mode);
    if (!translation.ok) return failureOf(adaptation.text, translation.log, this.#names);

    const arrays = withoutLargeArrays(decoded(translation.output));
    const ir = lower(arrays.ir, this.#bridged);
    const assemble = commands.assemble(mode, /^declare .*@_?setjmp\(/m.test(ir));
    const object = await this.#toolchain.run(assemble, { "program.ll": ir });
    if (!object.ok) return { errors: [], log: object.log };

    const files = { "program.o": object.output, "imports.txt": IMPORTS };
    const { ok, output: wasm, log } = await this.#toolchain.run(commands.link(arrays.bytes), files);
    if (!ok) return { errors: [], log: log.replaceAll("__wide_", "") };

    const { bytes, origin } = withHops(wasm);
    return {
      adaptation,
      wasm,
      origin,
      module: await WebAssembly.compile(bytes),
      warnings: warningsIn(translation.log),
      emulates: EMULATED.test(ir),
    };
  }

  /**
   * From the source to IR for 64 bits.
   * @param {Adaptation} adaptation
   * @param {Mode} mode
   */
  async #translate(adaptation, mode) {
    const command = commands.translate(adaptation, mode);
    const files = { [commands.SOURCE]: adaptation.text };
    const within = (/** @type {number} */ steps) =>
      this.#toolchain.run([...command, `-fconstexpr-steps=${steps}`], files);
    const result = await within(FEW_STEPS);
    return /step limit|exceeds the limit/.test(result.log) ? within(GCC_STEPS) : result;
  }
}

/**
 * @param {Build | CompileFailure} result
 * @returns {result is CompileFailure}
 */
const isRefusedByClang = (result) => "errors" in result && result.errors.length > 0;
