// C++ as the page runs it, with the compiler that was last built, but on this thread.

import "../static/navigator.js";
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { openCompiler } from "../../static/runners/cpp/compiler.js";
import { execute } from "../../static/runners/cpp/execute.js";
import { CppProgram } from "../../static/runners/cpp/program.js";

const BUILT = new URL("../../build/compiler/", import.meta.url);
const [folder] = readdirSync(BUILT);
const read = (name) => new Blob([readFileSync(new URL(`${folder}/${name}.data`, BUILT))]);
export const compiler = await openCompiler({ llvm: read("llvm"), sysroot: read("sysroot") });

const machine = {
  measureSpeed: () => ({ ratio: 1, load: 1 }),
  rebuild: (adaptation, mode) => compiler.rebuild(adaptation, mode),
  locate: (wasm, addresses) => compiler.locate(wasm, addresses),
  execute(module, order, onSeen) {
    const run = () => execute(module, order, onSeen);
    try {
      return runInNewContext("run()", { run }, { timeout: 1000 * order.seconds });
    } catch (error) {
      if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      return null;
    }
  },
};

export async function compile(source) {
  const build = await compiler.build(source);
  if ("log" in build) throw new Error(build.log);
  return new CppProgram(source, build, machine, 1);
}
