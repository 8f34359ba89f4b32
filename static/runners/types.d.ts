// What runs a user's program in the page. A runner reports facts, and decides nothing.
// Traits, Trial, Ending, Run and Fault mirror judging/runs.py and faults.py, which explain them.

import type { Text } from "../language.js";

export type Language = "cpp" | "python";

export interface Traits {
  name: string;
  language: Language;
  source: string;
  hasCheckedBuild: boolean;
  warnings: Fault[];
  /** The speed test's time here, over its native time. Null if that says nothing of this language. */
  speedTestRatio: number | null;
  /** Whether it uses `long double`, division of `__int128` or pb_ds, which are far slower here. */
  emulates: boolean;
  canCatch: boolean;
  hasJudgesStack: boolean;
  mostMemory: number | null;
}

/** Without its `program`, which has already chosen the Program that runs it. */
export interface Trial {
  text: string;
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  checks: boolean;
  timed: boolean;
  files: Uint8Array[];
  arguments: string[];
  keepsErrors: boolean;
  inputNames: string[];
}

export type Ending = "exit" | "crash" | "stack" | "time" | "memory" | "output" | "unsupported";

export interface Run {
  ending: Ending;
  output: Uint8Array;
  errors: string;
  status: number;
  seconds: number;
  memoryBytes: number;
  faults: Fault[];
  checked: boolean;
  readInput: boolean;
  errorBytes: number;
  written: Record<string, Uint8Array>;
  missing: string[];
  load: number;
}

// As they cross to Python, with bytes in base64.
export type EncodedTrial = Omit<Trial, "files"> & { files: string[] };
export type EncodedRun = Omit<Run, "output" | "written"> & {
  output: string;
  written: Record<string, string>;
};

export type Kind =
  | "ARRAY_INDEX"
  | "CONTAINER_INDEX"
  | "PAST_ARRAY"
  | "OUT_OF_BOUNDS"
  | "EMPTY_CONTAINER"
  | "LIBRARY_MISUSE"
  | "FREED_MEMORY"
  | "NULL_POINTER"
  | "OVERFLOW"
  | "SHIFT"
  | "NO_RETURN"
  | "OTHER_UNDEFINED"
  | "DIVISION"
  | "BAD_ACCESS"
  | "BAD_HEAP"
  | "TRAP"
  | "ABORTED"
  | "ASSERTION"
  | "EXCEPTION"
  | "SIGNAL"
  | "STACK_OVERFLOW"
  | "OUT_OF_MEMORY"
  | "STILL_RUNNING"
  | "KILLED"
  | "MISSING"
  | "NARROW_TYPE"
  | "CANNOT_CATCH"
  | "NO_CHECKS"
  | "WARNING";

export interface Fault {
  kind: Kind;
  arguments: string[];
  file: string;
  line: number | null;
  source: string;
}

export interface Program {
  traits: Traits;
  /** One run at a time. Rejects with the signal's reason if that is aborted. */
  run(trial: Trial, signal: AbortSignal): Promise<Run>;
  close(): void;
}

/** A compiler's complaint, in its own words. Lines and columns count from 1. */
export interface Diagnostic {
  line: number;
  column: number;
  message: string;
}

/** One of Clang's errors. */
export interface Complaint {
  message: string;
  notes: string[];
  /** In the program. For an error in a header, the line that led there. */
  line: number | null;
  column: number;
  /** The text of that line. */
  source: string;
  /** Whether the error itself is in a header. */
  inLibrary: boolean;
  /** Whether it or one of its notes is. */
  mentionsLibrary: boolean;
  /** Whether a name that it calls unknown is one that some standard header has. */
  namesLibrary: boolean;
}

/** With no errors, it was a later tool that failed, such as the linker. */
export type CompileFailure = { errors: Complaint[]; log: string };

/** Why a program that may be right cannot be built here. */
export type Excuse = { reason: Text; line: number | null };

export type Preparation =
  { stage: "downloading"; bytes: number; total: number } | { stage: "starting" | "compiling" };

export interface PrepareOptions {
  signal: AbortSignal;
  /** Asks Python. Null means that the program would not compile on a judge either. */
  excuse: (failure: CompileFailure) => Promise<Excuse | null>;
  onProgress?: (progress: Preparation) => void;
}
