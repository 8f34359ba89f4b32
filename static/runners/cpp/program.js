// A compiled C++ program: which build of it runs a trial, and the lines of that run's faults.

import { outOfTime } from "../deadline.js";
import { CompileError, Unsupported } from "../errors.js";
import { faultAt } from "../faults.js";
import { MEMORY_BYTES, SOURCE, STACK_BYTES } from "./commands.js";
import { CAN_HOP } from "./stacks.js";
import { codeOf } from "./tokens.js";

/** @import { Run, Traits, Trial } from "../types" */
/** @import { Build, Execution, Incident, Machine, Mode, Order, Refusal, Seen } from "./types" */

// Past either of these, optimising saves more time than it takes.
const LARGE_INPUT = 500_000;
const QUICK_BUILD_SECONDS = 1;

// After a run this long, the yardstick shows whether the computer was busy. A system favours a
// thread that has just woken, so the longer the run, the more rounds it takes to tell.
const LONG_SECONDS = 0.5;
const ROUNDS_PER_SECOND = 20;
const MOST_ROUNDS = 100;
const BUSY_LOAD = 1.5;

/** How many times slower again a program may be if it uses what Build's `emulates` stands for. */
const EMULATION_COST = 8;

/**
 * How much stack a run gets, by deep.js's guesses, which are a few times what a judge would use.
 * To fill a large one takes a second, so a run that will not be believed anyway gets a small one.
 * @param {string} text
 * @param {boolean} sparing
 */
const stackBytesFor = (text, sparing) =>
  Math.min(2 ** 30, (sparing ? 2 ** 24 : 3 * 2 ** 27) + 1024 * text.length);

/** @param {Build | Refusal} result */
export function built(result) {
  if ("unsupported" in result) throw new Unsupported(result.unsupported, result.line);
  if ("diagnostics" in result) throw new CompileError(result.diagnostics, result.log);
  return result;
}

export class CppProgram {
  #machine;
  /** @type {{ quick: Build } & Partial<Record<Mode, Build>>} */
  #builds;
  /** @type {Map<string, number | null>} By the build and the calls under way. */
  #lines = new Map();
  /** From then on it is known to be wrong, and only its failure is being shrunk. */
  #hasOverflowed = false;
  #quickSeconds = 0;

  /**
   * @param {string} source
   * @param {Build} quick
   * @param {Machine} machine
   * @param {number} slowdown This browser's.
   */
  constructor(source, quick, machine, slowdown) {
    this.#builds = { quick };
    this.#machine = machine;
    /** @type {Traits} */
    this.traits = {
      name: SOURCE,
      language: "cpp",
      source,
      hasCheckedBuild: true,
      warnings: quick.warnings.map((warning) =>
        faultAt(warning, { name: SOURCE, source }, Number(warning.place)),
      ),
      slowdown: slowdown * (quick.emulates ? EMULATION_COST : 1),
      hasJudgesStack: CAN_HOP,
      mostMemory: MEMORY_BYTES - STACK_BYTES,
    };
  }

  /**
   * @param {Trial} trial
   * @param {AbortSignal} signal
   */
  async run(trial, signal) {
    const optimised = trial.checks ? "checked" : "judged";
    const isWorthIt = trial.text.length >= LARGE_INPUT || this.#quickSeconds > QUICK_BUILD_SECONDS;
    if (trial.timed || isWorthIt || this.#builds[optimised]) {
      return this.#runAs(optimised, trial, signal);
    }
    const run = await this.#runAs("quick", trial, signal);
    this.#quickSeconds += run.seconds;
    // The quick build can take twenty times the time and stack of a judge's.
    const ranOut = run.ending === "time" || (run.ending === "stack" && !trial.checks);
    return ranOut ? this.#runAs(optimised, trial, signal) : run;
  }

  close() {
    this.#machine.close();
  }

  /**
   * @param {Mode} mode
   * @param {Trial} trial
   * @param {AbortSignal} signal
   * @returns {Promise<Run>}
   */
  async #runAs(mode, trial, signal) {
    this.#builds[mode] ??= built(
      await this.#machine.rebuild(this.#builds.quick.recipe, mode, signal),
    );
    const build = this.#builds[mode];
    const stackBytes = stackBytesFor(trial.text, mode === "quick" || this.#hasOverflowed);
    const { incidents, ...run } = await this.#execute(build, { ...trial, stackBytes }, signal);

    this.#hasOverflowed ||= run.ending === "stack" && mode === "judged";
    const cause = incidents.at(-1);
    if (cause?.kind === "EXCEPTION" && /\bcatch\b/.test(codeOf(this.traits.source))) {
      Object.assign(cause, { kind: "CANNOT_CATCH", arguments: [] });
      run.ending = "unsupported";
    }
    const faults = [];
    for (const incident of incidents) {
      const line = await this.#line(mode, build, incident.place, signal);
      faults.push(faultAt(incident, this.traits, line));
    }
    // The C library drops the slash that begins a full path.
    const missing = run.missing.map((name) =>
      this.traits.source.includes(`"/${name}"`) ? `/${name}` : name,
    );
    return { ...run, faults, missing, checked: mode !== "judged" };
  }

  /**
   * A browser has only a wall clock, so the share that went to other work is taken off.
   * @param {Build} build
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async #execute({ module }, order, signal) {
    const first = await this.#executeFor(order.seconds, module, order, signal);
    if (!order.timed || first.seconds < LONG_SECONDS) return first;
    const rounds = Math.min(MOST_ROUNDS, Math.ceil(ROUNDS_PER_SECOND * first.seconds));
    const { load } = await this.#machine.measureSpeed(module, rounds, signal);
    if (load < BUSY_LOAD) return first;
    const last =
      first.ending === "time"
        ? await this.#executeFor(order.seconds * load, module, order, signal)
        : first;
    return { ...last, seconds: last.seconds / load };
  }

  /**
   * @param {number} seconds
   * @param {WebAssembly.Module} module
   * @param {Order} order
   * @param {AbortSignal} signal
   * @returns {Promise<Execution>}
   */
  async #executeFor(seconds, module, order, signal) {
    /** @type {Seen} */
    let seen = { incidents: [], errors: "", errorBytes: 0, readInput: false, missing: [] };
    const onSeen = (/** @type {Seen} */ latest) => {
      seen = latest;
    };
    const execution = await this.#machine.execute(module, { ...order, seconds }, onSeen, signal);
    return execution ?? { ...outOfTime(seconds), ...seen };
  }

  /**
   * @param {Mode} mode
   * @param {Build} build
   * @param {Incident["place"]} place
   * @param {AbortSignal} signal
   */
  async #line(mode, { wasm, origin }, place, signal) {
    if (typeof place === "number") return place;
    if (!place.length) return null;
    const key = `${mode} ${place}`;
    if (!this.#lines.has(key)) {
      const addresses = place.map((offset) => offset - origin);
      this.#lines.set(key, await this.#machine.locate(wasm, addresses, signal));
    }
    return this.#lines.get(key) ?? null;
  }
}
