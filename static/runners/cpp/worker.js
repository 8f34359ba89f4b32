// Started twice: once to hold the compiler, and once to run a program, which may have to be ended.

import { expose } from "comlink";
import { openCompiler } from "./compiler.js";
import { execute } from "./execute.js";
import { measureSpeed } from "./speed.js";

/** @type {import("./compiler.js").Compiler} */
let compiler;

/** @type {import("./types").WorkerApi} */
const api = {
  async open(files) {
    compiler = await openCompiler(files);
  },
  build: (source) => compiler.build(source),
  rebuild: (adaptation, mode) => compiler.rebuild(adaptation, mode),
  locate: (wasm, addresses) => compiler.locate(wasm, addresses),
  ping() {},
  measureSpeed,
  execute: (module, order) => execute(module, order, (seen) => postMessage({ seen })),
};

expose(api);
