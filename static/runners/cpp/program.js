// A compiled C++ program: which build of it runs a trial, and the lines of that run's faults.

import { outOfTime } from "../deadline.js";
import { faultAt } from "../faults.js";
import { MEMORY_BYTES, SOURCE, STACK_BYTES } from "./commands.js";
import { CAN_HOP } from "./stacks.js";

/** @import { Run, Traits, Trial } from "../types" */
/** @import { Build, Execution, Incident, Machine, Mode, Order, Seen } from "./types" */

// Past either of these, optimising saves more time than it takes.
const LARGE_INPUT = 500_000;
const QUICK_BUILD_SECONDS = 1;

// After a timed run this long, the speed test shows how busy the computer is. A system favours a
// thread that has just woken, so the longer the run, the more rounds it takes to tell.
const LONG_SECONDS = 0.5;
const ROUNDS_PER_SECOND = 20;
const MOST_ROUNDS = 100;

// The stack that a run gets, as deep.js counts it, which is a few times what a judge would use.
// Filling the large one takes a second, so a run that will not be believed anyway gets the small.
const [SMALL_STACK, LARGE_STACK, MOST_STACK] = [2 ** 24, 3 * 2 ** 27, 2 ** 30];
const STACK_PER_CHARACTER = 1024;

export class CppProgram {
  #machine;
  /** @type {{ quick: Build } & Partial<Record<Mode, Build>>} */
  #builds;
  /** @type {Map<string, number | null>} By the build and the calls under way. */
  #lines = new Map();
  /** Once the judged build has, the runs that follow only shrink that failure. */
  #hasOverflowed = false;
  #quickSeconds = 0;

  /**
   * @param {string} source
   * @param {Build} quick
   * @param {Machine} machine
   * @param {number} speedTestRatio
   */
  constructor(source, quick, machine, speedTestRatio) {
    this.#builds = { quick };
    this.#machine = machine;
    const program = { name: SOURCE, source };
    /** @type {Traits} */
    this.traits = {
      ...program,
      language: "cpp",
      hasCheckedBuild: true,
      warnings: quick.warnings.map((warning) => faultAt(warning, program, Number(warning.at))),
      speedTestRatio,
      emulates: quick.emulates,
      canCatch: false,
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
    this.#builds[mode] ??= await this.#machine.rebuild(this.#builds.quick.adaptation, mode, signal);
    const build = this.#builds[mode];
    const leastStack = mode === "quick" || this.#hasOverflowed ? SMALL_STACK : LARGE_STACK;
    const stackBytes = Math.min(MOST_STACK, leastStack + STACK_PER_CHARACTER * trial.text.length);
    const { incidents, ...run } = await this.#execute(build, { ...trial, stackBytes }, signal);
    this.#hasOverflowed ||= run.ending === "stack" && mode === "judged";
    const load = trial.timed ? await this.#loadAfter(run.seconds, build, signal) : 1;

    const faults = [];
    for (const incident of incidents) {
      const line = await this.#line(mode, build, incident.at, signal);
      faults.push(faultAt(incident, this.traits, line));
    }
    // The C library drops the slash that begins a full path.
    const missing = run.missing.map((name) =>
      this.traits.source.includes(`"/${name}"`) ? `/${name}` : name,
    );
    return { ...run, faults, missing, load, checked: mode !== "judged" };
  }

  /**
   * @param {Build} build
   * @param {Order} order
   * @param {AbortSignal} signal
   * @returns {Promise<Execution>}
   */
  async #execute({ module }, order, signal) {
    /** @type {Seen} */
    let seen = { incidents: [], errors: "", errorBytes: 0, readInput: false, missing: [] };
    const onSeen = (/** @type {Seen} */ latest) => {
      seen = latest;
    };
    const execution = await this.#machine.execute(module, order, onSeen, signal);
    return execution ?? { ...outOfTime(order.seconds), ...seen };
  }

  /**
   * @param {number} seconds What a run has just taken.
   * @param {Build} build
   * @param {AbortSignal} signal
   */
  async #loadAfter(seconds, { module }, signal) {
    if (seconds < LONG_SECONDS) return 1;
    const rounds = Math.min(MOST_ROUNDS, Math.ceil(ROUNDS_PER_SECOND * seconds));
    return (await this.#machine.measureSpeed(module, rounds, signal)).load;
  }

  /**
   * @param {Mode} mode
   * @param {Build} build
   * @param {Incident["at"]} at
   * @param {AbortSignal} signal
   */
  async #line(mode, { wasm, origin }, at, signal) {
    if (typeof at === "number") return at;
    if (!at.length) return null;
    const key = `${mode} ${at}`;
    if (!this.#lines.has(key)) {
      const addresses = at.map((offset) => offset - origin);
      this.#lines.set(key, await this.#machine.locate(wasm, addresses, signal));
    }
    return this.#lines.get(key) ?? null;
  }
}
