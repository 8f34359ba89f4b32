// One run of a compiled program, in a fresh instance with its own folder.

import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { callsIn, checks, Halt } from "./checks.js";
import { STACK_BYTES } from "./commands.js";
import { Folder, withQuickWrites } from "./files.js";
import { Touched } from "./memory.js";
import { Stacks } from "./stacks.js";

/** @import { Execution, Incident, Seen } from "./types" */

// Deep enough to get out of the library's calls, and back to the program's.
Object.assign(Error, { stackTraceLimit: 40 });

/**
 * @param {WebAssembly.Module} module
 * @param {import("./types").Order} order
 * @param {(seen: Seen) => void} onSeen Told as the run goes on, since one that hangs never returns.
 * @returns {Promise<Execution>}
 */
export async function execute(module, order, onSeen) {
  /** @type {Incident[]} */
  const incidents = [];
  const folder = new Folder(order, () => onSeen(seen()));
  /** @returns {Seen} */
  const seen = () => ({
    incidents,
    errors: folder.errors.text,
    errorBytes: folder.errors.count,
    readInput: folder.readInput,
    missing: folder.missing,
  });

  const command = ["program", ...folder.given.keys(), ...order.arguments];
  const descriptors = [folder.stdin, folder.stdout, folder.stderr, folder];
  const wasi = new WASI(command, [], descriptors, { debug: false });
  const [stacks, touched] = [new Stacks(order.stackBytes), new Touched()];
  const handlers = checks(
    () => wasi.inst.exports.memory,
    (incident) => {
      incidents.push(incident);
      onSeen(seen());
    },
  );
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: withQuickWrites(wasi),
    env: { ...handlers, __hop: stacks.import, __written: touched.import },
  });
  wasi.initialize(/** @type {any} */ (instance));

  const began = performance.now();
  let [status, halt] = [0, new Halt("exit")];
  try {
    await stacks.start(instance.exports);
  } catch (error) {
    if (error instanceof WASIProcExit) status = error.code & 0xff;
    else halt = error instanceof Halt ? error : trapped(/** @type {Error} */ (error), instance);
  }
  const seconds = (performance.now() - began) / 1000;
  if (halt.cause) incidents.push(halt.cause);
  return {
    ...seen(),
    ending: halt.ending,
    status,
    seconds,
    output: folder.stdout.bytes.slice(),
    written: folder.written,
    memoryBytes: order.timed ? touched.bytes(instance.exports) : 0,
  };
}

/**
 * Why the browser ended a program.
 * @param {Error} error
 * @param {WebAssembly.Instance} instance
 */
function trapped(error, instance) {
  const at = callsIn(error);
  const overflow = new Halt("stack", { kind: "STACK_OVERFLOW", at });
  // The browser's own stack, whose overflow Firefox reports as an InternalError.
  if (/call stack|recursion/.test(error.message)) return overflow;
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  // The stack in the program's memory, which holds its arrays.
  const pointer = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value;
  if (pointer < 0 || pointer > STACK_BYTES) return overflow;
  if (/by zero/.test(error.message)) return new Halt("crash", { kind: "DIVISION", at });
  if (/unreachable/i.test(error.message)) return new Halt("crash", { kind: "ABORTED", at });
  return new Halt("crash", { kind: "BAD_ACCESS", at });
}
