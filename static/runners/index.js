// Runs users' programs in the page. See types.d.ts.

import { decodeBase64, encodeBase64 } from "../base64.js";
import { prepareCpp } from "./cpp/prepare.js";
import { preparePython } from "./python/program.js";

export { detectLanguage } from "./detect.js";
export { CompileError, Unsupported } from "./errors.js";

/**
 * Make a program ready to run. Close it when done.
 * @param {string} source
 * @param {import("./types").Language} language
 * @param {import("./types").PrepareOptions} options
 * @returns {Promise<import("./types").Program>} Rejects with a CompileError, an Unsupported,
 *   another ExplainedError, or the signal's reason.
 */
export async function prepare(source, language, options) {
  return (language === "cpp" ? prepareCpp : preparePython)(source, options);
}

/**
 * @param {import("./types").EncodedTrial} trial
 * @returns {import("./types").Trial}
 */
export const decodeTrial = (trial) => ({ ...trial, files: trial.files.map(decodeBase64) });

/**
 * @param {import("./types").Run} run
 * @returns {import("./types").EncodedRun}
 */
export const encodeRun = (run) => ({
  ...run,
  output: encodeBase64(run.output),
  written: Object.fromEntries(
    Object.entries(run.written).map(([name, bytes]) => [name, encodeBase64(bytes)]),
  ),
});
