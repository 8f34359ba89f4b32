// A Python program in a worker of its own.

import { unlessAborted } from "../../cancellation.js";
import { Stopped } from "../../engine/engine.js";
import { PythonWorker } from "../../engine/python-worker.js";
import { within } from "../deadline.js";
import { CompileError } from "../errors.js";
import { judge } from "./judge.js";

/** Python stops itself at the time limit, unless it is inside one long call into C. */
const GRACE_SECONDS = 1;

/**
 * @param {string} source
 * @param {import("../types").PrepareOptions} options
 * @returns {Promise<import("../types").Program>}
 */
export async function preparePython(source, { signal, onProgress }) {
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
    async run(trial, signal) {
      if (!worker.alive) worker = spawn();
      const { seconds, tiny } = trial;
      const ending = await within(worker, seconds + GRACE_SECONDS, signal, (remote) =>
        remote.runProgram(trial),
      );
      return judge(
        ending ?? { how: "time", status: 0, output: "", message: "", seconds },
        source,
        tiny,
      );
    },
    close,
  };
}
