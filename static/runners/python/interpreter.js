// Runs one Python program many times, each as a fresh process would: from a copy of the
// interpreter's memory, with new file descriptors and an empty folder.
//
// Python is entered through its C interface. Pyodide's own would hold references into the memory
// that is put back, and would give up for good after a stack overflow.

import { faultAt } from "../faults.js";
import { Collected, Errors } from "../streams.js";
import { Folder, PROGRAM } from "./folder.js";

/** @import { Ending, Run, Trial } from "../types" */
/** @import { Report } from "./types" */

export const MOST_MEMORY = 2 ** 30;
const SIGUSR1 = 10;
/** Python polls for a signal very often, and reading the clock is slow. */
const POLLS_PER_LOOK = 64;

export class Interpreter {
  #core;
  #folder;
  #fresh = new Uint8Array();
  #freshHeapEnd = 0;
  #run = newRun({
    seconds: Infinity,
    memoryBytes: Infinity,
    outputBytes: Infinity,
    keepsErrors: false,
  });

  /**
   * @param {import("pyodide").PyodideAPI} pyodide Newly loaded, and used for nothing else.
   * @param {{ launcher: string, judgesPython: string }} modules The texts of those files.
   * @param {string} source
   */
  constructor(pyodide, { launcher, judgesPython }, source) {
    this.#core = /** @type {any} */ (pyodide)._module;
    pyodide.FS.writeFile(`${this.#core.API.sitePackages}/_launcher.py`, launcher);
    pyodide.FS.writeFile(`${this.#core.API.sitePackages}/judges_python.py`, judgesPython);
    // A paste is text already, whatever encoding its first lines declare.
    this.source = source.replace(/^((?:.*\n)?[ \t]*#.*?coding)[:=]/, "$1 ");
    pyodide.FS.writeFile(PROGRAM, this.source);
    for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);

    /** @type {import("./types").SyntaxFault | null} */
    this.syntaxError = JSON.parse(pyodide.runPython("__import__('_launcher').prepare()"));
    this.#collectOutput(pyodide);
    this.#enforceLimits(pyodide);
    this.#folder = new Folder(pyodide.FS);
    this.#freshHeapEnd = this.#core._sbrk(0);
    this.#fresh = this.#core.HEAPU8.slice(0, this.#freshHeapEnd);
  }

  /**
   * @param {Trial} trial
   * @returns {Run}
   */
  run(trial) {
    this.#folder.reset(this.source, trial);
    const run = newRun(trial);
    this.#run = run;
    const stack = this.#core.stackSave();
    let status = 0;
    let overflowed = false;
    let seconds = 0;
    let memoryBytes = 0;
    try {
      status = this.#runToTheEnd();
    } catch (error) {
      if (error instanceof this.#core.ExitStatus) status = Object(error).status & 0xff;
      else if (/call stack|recursion/.test(String(error))) overflowed = true;
      else throw error;
    } finally {
      seconds = (performance.now() - run.began) / 1000;
      this.#core.stackRestore(stack);
      memoryBytes = this.#memoryTaken();
      this.#core.HEAPU8.set(this.#fresh);
    }

    const { report, written, largestFile, readInput } = this.#folder;
    if (largestFile > trial.outputBytes) run.stopped ??= "output";
    const hasOutput = run.output.length || largestFile;
    // Freeing a long chain of frames or nodes overflows too, but only once the program has ended.
    if (overflowed && !report.ending && !(run.hasEnded && hasOutput)) run.stopped ??= "stack";
    if (run.wasRefusedMemory) run.stopped ??= "memory"; // even if it hid the MemoryError
    const fault = faultOf(report, run.stopped);
    return {
      ending: run.stopped ?? report.ending ?? "exit",
      output: run.output.bytes.slice(),
      errors: run.errors.text,
      status: report.status ?? status,
      seconds,
      memoryBytes,
      faults: fault ? [faultAt(fault, { name: PROGRAM, source: this.source }, fault.line)] : [],
      checked: false,
      readInput,
      errorBytes: run.errors.count,
      written: run.stopped === "output" ? {} : written,
      missing: report.missing ?? [],
      load: 1,
    };
  }

  /** What `python program.py` does. */
  #runToTheEnd() {
    const core = this.#core;
    const string = core.stringToNewUTF8;
    const launcher = core._PyImport_ImportModule(string("_launcher"));
    core._PyObject_CallMethod(launcher, string("start"), 0, 0);
    const file = core._fopen(string(PROGRAM), string("rb"));
    const failed = core._PyRun_SimpleFileEx(file, string(PROGRAM), 1);
    this.#run.hasEnded = true;
    const judgesPython = core._PyImport_ImportModule(string("judges_python"));
    core._PyObject_CallMethod(judgesPython, string("finish"), 0, 0);
    return failed ? 1 : 0;
  }

  /** The heap never shrinks, so this is the run's peak. */
  #memoryTaken() {
    return this.#core._sbrk(0) - this.#freshHeapEnd;
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  #collectOutput(pyodide) {
    pyodide.setStderr({
      write: (/** @type {Uint8Array} */ bytes) => {
        this.#run.errors.add(bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout({
      write: (/** @type {Uint8Array} */ bytes) => {
        const run = this.#run;
        if (run.output.length + bytes.length > run.outputBytes) run.stopped ??= "output";
        else run.output.add(bytes);
        return bytes.length;
      },
    });
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  #enforceLimits(pyodide) {
    let polls = 0;
    const pendingSignal = () => {
      const run = this.#run;
      if (++polls % POLLS_PER_LOOK || run.signalled) return 0;
      run.stopped ??= this.#limitPassed(polls % POLLS_PER_LOOK ** 2 === 0);
      run.signalled = run.stopped !== null;
      return run.signalled ? SIGUSR1 : 0;
    };
    // Meant to be shared memory that another thread writes, which many hosts do not allow.
    const buffer = Object.defineProperty({}, 0, { get: pendingSignal, set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));

    /** @type {WebAssembly.Memory} */
    const memory = this.#core.memory;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * 2 ** 16 <= MOST_MEMORY) return grow(pages);
      this.#run.wasRefusedMemory = true;
      throw new RangeError("out of memory");
    };
  }

  /**
   * @param {boolean} filesToo
   * @returns {Ending | null}
   */
  #limitPassed(filesToo) {
    const { deadline, memoryBytes, outputBytes } = this.#run;
    if (performance.now() > deadline) return "time";
    if (this.#memoryTaken() > memoryBytes) return "memory";
    const flooded = filesToo && this.#folder.largestFile > outputBytes;
    return flooded ? "output" : null;
  }
}

/**
 * A run that was stopped keeps only a fault that says why.
 * @param {Report} report
 * @param {Ending | null} stopped
 */
function faultOf({ fault, line = null }, stopped) {
  if (!stopped || stopped === "time") return fault && { ...fault, line };
  if (stopped === "output") return undefined;
  /** @type {import("../types").Kind} */
  const kind = stopped === "stack" ? "STACK_OVERFLOW" : "OUT_OF_MEMORY";
  return { kind, line };
}

/** @param {Pick<Trial, "seconds" | "memoryBytes" | "outputBytes" | "keepsErrors">} trial */
function newRun({ seconds, memoryBytes, outputBytes, keepsErrors }) {
  const began = performance.now();
  return {
    began,
    deadline: began + 1000 * seconds,
    memoryBytes,
    outputBytes,
    output: new Collected(),
    errors: new Errors(keepsErrors),
    stopped: /** @type {Ending | null} */ (null),
    signalled: false,
    hasEnded: false,
    wasRefusedMemory: false,
  };
}
