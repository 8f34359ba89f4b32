// Drives Python's hunt: it names an input, the user's program runs on it, and the result goes back.

import { callPython } from "../engine/engine.js";
import { ProgramRunner } from "../engine/program-runner.js";

/** @import { Hunt } from "../engine/protocol" */

/**
 * @param {{ problem: string, source: string, seed: number, seconds: number, outputBytes: number }} settings
 * @param {AbortSignal} signal
 * @param {(hunt: Hunt) => void} onStep
 */
export async function stress({ problem, source, seed, ...limits }, signal, onStep) {
  const runner = new ProgramRunner(source, limits);
  signal.addEventListener("abort", () => runner.dispose());
  try {
    /** @type {Hunt | null} */
    let hunt = await callPython("start_hunt", { problem, seed }, { signal });
    while (hunt) {
      onStep(hunt);
      if (!hunt.trial) break;
      hunt = await callPython(
        "continue_hunt",
        { run: await runner.run(hunt.trial.text) },
        { signal },
      );
    }
  } finally {
    runner.dispose();
  }
}
