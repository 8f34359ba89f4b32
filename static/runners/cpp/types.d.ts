import type { CompileFailure, Kind, Run, Trial } from "../types";

/** `quick` has the checks and is soon built. `judged` is optimised, and has none. */
export type Mode = "quick" | "checked" | "judged";

/** What it took to make Clang accept a source. */
export interface Adaptation {
  text: string;
  dialect: "c++20" | "c++23" | "c++14" | "c";
  flags: string[];
}

/** The standard library's names that the prelude lacks. */
export type LibraryNames = Record<string, { header: string; needsCpp23: boolean }>;

/** In the program's source. Both count from 1, and the column counts bytes. */
export type Position = { line: number; column: number };

/** An error or a warning in Clang's log. Complaint explains the fields that they share. */
export interface Entry {
  isError: boolean;
  message: string;
  notes: string[];
  position: Position | null;
  /** Where the offending word may be written: at the position, or in a macro that is used there. */
  spellings: Position[];
  inLibrary: boolean;
  mentionsLibrary: boolean;
}

export interface Build {
  adaptation: Adaptation;
  module: WebAssembly.Module;
  /** As it was linked, with its line table. */
  wasm: Uint8Array;
  /** The offset in `module` from which that table counts. */
  origin: number;
  warnings: Incident[];
  emulates: boolean;
}

/** A Trial, with what this runner adds. */
export interface Order extends Trial {
  stackBytes: number;
}

/** A fault whose line may not have been looked up yet. */
export interface Incident {
  kind: Kind;
  arguments?: string[];
  /** Its line, or else the calls under way, as offsets in the program's file. */
  at: number | number[];
}

/** What is known of a run while it goes on, and is all that is left of one that hangs. */
export interface Seen extends Pick<Run, "errors" | "errorBytes" | "readInput" | "missing"> {
  incidents: Incident[];
}

export type Execution = Seen & Omit<Run, "faults" | "checked" | "load">;

export interface Speed {
  /** The best round's time, over its native time. */
  ratio: number;
  /** How many times longer things take just now, because the computer is busy with others. */
  load: number;
}

/** The workers' side of a program. Tests do the same work without workers. */
export interface Machine {
  rebuild(adaptation: Adaptation, mode: Mode, signal: AbortSignal): Promise<Build>;
  locate(wasm: Uint8Array, addresses: number[], signal: AbortSignal): Promise<number | null>;
  /** Null if it had to be stopped. */
  execute(
    module: WebAssembly.Module,
    order: Order,
    onSeen: (seen: Seen) => void,
    signal: AbortSignal,
  ): Promise<Execution | null>;
  measureSpeed(module: WebAssembly.Module, rounds: number, signal: AbortSignal): Promise<Speed>;
  close(): void;
}

/** The compiler as it is downloaded: two gzip files. */
export type CompilerFiles = Record<"llvm" | "sysroot", Blob>;

/** What worker.js exposes. It also posts `{ seen }` messages. */
export interface WorkerApi {
  open(files: CompilerFiles): Promise<void>;
  build(source: string): Promise<Build | CompileFailure>;
  rebuild(adaptation: Adaptation, mode: Mode): Promise<Build | CompileFailure>;
  locate(wasm: Uint8Array, addresses: number[]): Promise<number | null>;
  ping(): void;
  execute(module: WebAssembly.Module, order: Order): Promise<Execution>;
  measureSpeed(module: WebAssembly.Module, rounds: number): Speed;
}
