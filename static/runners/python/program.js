// A Python program in a worker of its own.

import { unlessAborted } from "../../cancellation.js";
import { Stopped } from "../../engine/engine.js";
import { PythonWorker } from "../../engine/python-worker.js";
import { outOfTime, within } from "../deadline.js";
import { CompileError } from "../errors.js";
import { PROGRAM } from "./folder.js";
import { MOST_MEMORY } from "./interpreter.js";

/** Python stops itself at the time limit, unless it is inside one long call into C. */
const GRACE_SECONDS = 1;

/**
 * @param {string} source
 * @param {import("../types").PrepareOptions} options
 * @returns {Promise<import("../types").Program>}
 */
export async function preparePython(source, { signal, onProgress }) {
  /** @returns {PythonWorker<typeof import("./worker-api.js").programApi>} */
  const spawn = () =>
    new PythonWorker("program", async (remote, files) => {
      const refusal = await remote.startProgram(files, source);
      if (refusal) throw new CompileError(refusal.diagnostics, refusal.log);
    });
  let worker = spawn();
  const close = () => worker.end(new Stopped());

  onProgress?.({ stage: "starting" });
  await unlessAborted(
    signal,
    worker.use(async () => {}),
  ).catch((error) => {
    close();
    throw error;
  });

  return {
    traits: {
      name: PROGRAM,
      language: "python",
      source,
      hasCheckedBuild: false,
      warnings: [],
      speedTestRatio: null,
      emulates: false,
      canCatch: true,
      hasJudgesStack: false,
      mostMemory: MOST_MEMORY,
    },
    async run(trial, signal) {
      if (!worker.alive) worker = spawn();
      const run = await within(worker, trial.seconds + GRACE_SECONDS, signal, (remote) =>
        remote.runProgram(trial),
      );
      return run ?? outOfTime(trial.seconds);
    },
    close,
  };
}
