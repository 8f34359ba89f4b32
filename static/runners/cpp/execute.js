// One run of a compiled program, in a fresh instance with its own folder.

import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { callsIn, checks, Halt } from "./checks.js";
import { STACK_BYTES } from "./commands.js";
import { Folder } from "./files.js";
import { Touched } from "./memory.js";
import { Stacks } from "./stacks.js";

/** @import { Execution, Incident, Seen } from "./types" */

// Deep enough to get out of the library's calls, and back to the program's.
Object.assign(Error, { stackTraceLimit: 40 });

/** Standard error is told at each of its first writes, and then at one in this many. */
const WRITES_TOLD = 500;

/**
 * @param {WebAssembly.Module} module
 * @param {import("./types").Order} order
 * @param {(seen: Seen) => void} onSeen Told at once, since a run that hangs never returns.
 * @returns {Promise<Execution>}
 */
export async function execute(module, order, onSeen) {
  /** @type {Incident[]} */
  const incidents = [];
  const folder = new Folder({ ...order, keepsErrors: true }, () => tell());
  /** @returns {Seen} */
  const seen = () => ({
    incidents,
    errors: order.keepsErrors ? folder.errors.text : "",
    errorBytes: folder.errors.count,
    readInput: folder.readInput,
    missing: folder.missing,
  });
  const tell = () => onSeen(seen());
  let writes = 0;
  folder.stderr.write = (piece) => {
    folder.errors.add(piece);
    if (++writes < WRITES_TOLD || writes % WRITES_TOLD === 0) tell();
  };

  const descriptors = [folder.stdin, folder.stdout, folder.stderr, folder];
  const command = ["program", ...folder.given.keys(), ...order.arguments];
  const wasi = new WASI(command, [], descriptors, { debug: false });
  const [stacks, touched] = [new Stacks(order.stackBytes), new Touched()];
  const handlers = checks(
    () => wasi.inst.exports.memory,
    (incident) => {
      incidents.push(incident);
      tell();
    },
  );
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { ...handlers, __hop: stacks.import, __written: touched.import },
  });
  wasi.initialize(/** @type {any} */ (instance));
  const began = performance.now();
  let [status, halt] = [0, new Halt("exit")];
  try {
    await stacks.start(instance.exports);
  } catch (error) {
    if (error instanceof WASIProcExit) status = error.code & 0xff;
    else if (error instanceof Halt) halt = error;
    else halt = trapped(/** @type {Error} */ (error), instance, folder.errors.text);
  }
  return {
    ...seen(),
    seconds: (performance.now() - began) / 1000,
    ending: halt.ending,
    status,
    incidents: halt.cause ? [...incidents, halt.cause] : incidents,
    output: folder.stdout.bytes.slice(),
    written: folder.written,
    memoryBytes: order.timed ? touched.bytes(instance.exports) : 0,
  };
}

/**
 * @param {Error} error
 * @param {WebAssembly.Instance} instance
 * @param {string} errors The library says why before it aborts.
 */
function trapped(error, instance, errors) {
  const place = callsIn(error);
  const overflow = new Halt("stack", { kind: "STACK_OVERFLOW", place });
  // The engine's stack, which Firefox reports as an InternalError.
  if (/call stack|recursion/.test(error.message)) return overflow;
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  const pointer = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value;
  if (pointer < 0 || pointer > STACK_BYTES) return overflow;
  if (/by zero/.test(error.message)) return new Halt("crash", { kind: "DIVISION", place });
  if (!/unreachable/i.test(error.message)) return new Halt("crash", { kind: "BAD_ACCESS", place });

  const lastWords = errors.trimEnd();
  const [, condition, line] = /Assertion failed: (.*) \(.*: (\d+)\)$/.exec(lastWords) ?? [];
  if (condition) {
    return new Halt("crash", { kind: "ASSERTION", arguments: [condition], place: Number(line) });
  }
  const [, name] = /instance of '(?:N?St)?(?:3__2)?\d*(.+?)E?'$/.exec(lastWords) ?? [];
  if (name?.startsWith("bad_a")) return new Halt("memory", { kind: "OUT_OF_MEMORY", place });
  if (name) return new Halt("crash", { kind: "EXCEPTION", arguments: [name], place });
  return new Halt("crash", { kind: "ABORTED", place });
}
