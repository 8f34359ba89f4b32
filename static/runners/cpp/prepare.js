// Gets the compiler, and gives a C++ program the workers that build it and run it.

import { unlessAborted } from "../../cancellation.js";
import { DisposableWorker, lastLine } from "../../engine/disposable-worker.js";
import { Stopped } from "../../engine/engine.js";
import { isOneFile, scriptAddress } from "../../engine/files.js";
import { ExplainedError } from "../../language.js";
import { within } from "../deadline.js";
import { CompileError, Unsupported } from "../errors.js";
import { compilerFiles, forgetCompilerFiles } from "./download.js";
import { CppProgram } from "./program.js";

/** @import { Remote } from "comlink" */
/** @import { CompileFailure, PrepareOptions } from "../types" */
/** @import { Machine, WorkerApi } from "./types" */

/** A build that nobody wants any more may go on this long, since a new compiler starts cold. */
const GRACE_MILLISECONDS = 8000;
const BUSY = Symbol("busy");

/** @type {DisposableWorker<WorkerApi> | undefined} */
let compiler;

/** The browser takes a moment to optimise the speed test, so the best result is kept. */
let leastRatio = Infinity;
const ROUNDS = 6;

/**
 * @param {string} source
 * @param {PrepareOptions} options
 */
export async function prepareCpp(source, options) {
  if (isOneFile()) {
    throw new Unsupported([
      "This one file has no room for the C++ compiler. C++ runs on the hosted page, on the page that “treejudge serve” opens, and in the terminal.",
      "单文件版本放不下 C++ 编译器。C++ 可以在线上页面、“treejudge serve”打开的页面或终端中运行。",
    ]);
  }
  const build = await useCompiler(options, async (remote) => {
    options.onProgress?.({ stage: "compiling" });
    return remote.build(source);
  });
  if ("errors" in build) throw await refusal(build, options);
  const workers = machine();
  try {
    const { ratio } = await workers.measureSpeed(build.module, ROUNDS, options.signal);
    leastRatio = Math.min(leastRatio, ratio);
    return new CppProgram(source, build, workers, leastRatio);
  } catch (error) {
    workers.close();
    throw error;
  }
}

/**
 * @param {CompileFailure} failure
 * @param {PrepareOptions} options
 */
async function refusal(failure, options) {
  const excuse = await options.excuse(failure);
  if (excuse) return new Unsupported(excuse.reason, excuse.line);
  const diagnostics = failure.errors.flatMap(({ line, column, message }) =>
    line ? { line, column, message } : [],
  );
  return new CompileError(diagnostics, failure.log);
}

/**
 * @param {string} name
 * @param {(remote: Remote<WorkerApi>) => Promise<unknown>} start
 * @returns {DisposableWorker<WorkerApi>}
 */
const spawn = (name, start) =>
  new DisposableWorker({
    name,
    script: () => scriptAddress("cpp-worker.js"),
    start,
    notStarted: (cause) =>
      new ExplainedError(`C++ could not start (${cause}).`, `C++ 未能启动（${cause}）。`),
    crashed: (cause) =>
      new ExplainedError(`C++ stopped working (${cause}).`, `C++ 意外停止（${cause}）。`),
  });

/**
 * @template T
 * @param {Omit<PrepareOptions, "excuse">} options
 * @param {(remote: Remote<WorkerApi>) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function useCompiler(options, work) {
  const { signal, onProgress } = options;
  signal.throwIfAborted();
  if (!compiler?.alive) {
    const files = await compilerFiles(options);
    onProgress?.({ stage: "starting" });
    compiler = compiler?.alive ? compiler : spawn("compiler", (remote) => open(remote, files));
  }
  const worker = compiler;
  const working = worker.use((remote) => {
    signal.throwIfAborted();
    return work(remote).catch((error) => Promise.reject(gaveUp(lastLine(error))));
  });
  try {
    return await unlessAborted(signal, working);
  } catch (error) {
    if (error === BUSY) return useCompiler(options, work); // it waited behind an abandoned build
    const grace = setTimeout(() => worker.end(BUSY), GRACE_MILLISECONDS);
    Promise.allSettled([working]).then(() => clearTimeout(grace));
    throw error;
  }
}

/**
 * @param {Remote<WorkerApi>} remote
 * @param {import("./types").CompilerFiles} files
 */
async function open(remote, files) {
  try {
    await remote.open(files);
  } catch (error) {
    await forgetCompilerFiles();
    throw error;
  }
}

/** @returns {Machine} */
function machine() {
  const newRunner = () => spawn("program", (remote) => remote.ping());
  let runner = newRunner();
  const living = () => {
    if (!runner.alive) runner = newRunner();
    return runner;
  };
  return {
    async rebuild(adaptation, mode, signal) {
      const build = await useCompiler({ signal }, async (remote) =>
        remote.rebuild(adaptation, mode),
      );
      if ("errors" in build) throw gaveUp(build.log.split("\n")[0]);
      return build;
    },
    locate: (wasm, addresses, signal) =>
      useCompiler({ signal }, async (remote) => remote.locate(wasm, addresses)),
    execute(module, order, onSeen, signal) {
      living().onMessage = ({ seen }) => seen && onSeen(seen);
      return within(runner, order.seconds, signal, (remote) => remote.execute(module, order));
    },
    measureSpeed: (module, rounds, signal) =>
      unlessAborted(
        signal,
        living().use((remote) => remote.measureSpeed(module, rounds)),
      ),
    close: () => runner.end(new Stopped()),
  };
}

/** @param {string} cause */
const gaveUp = (cause) =>
  new Unsupported([
    `The compiler cannot manage this program in the browser (${cause}).`,
    `浏览器中的编译器无法处理这个程序（${cause}）。`,
  ]);
