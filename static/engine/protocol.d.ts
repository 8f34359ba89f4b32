// What py/treejudge/page/bridge.py takes and gives.

import type { Text } from "../language.js";

/** Text to be read. The worker fetches its bytes only when it does not hold that id. */
export interface Input {
  id: number;
  blob(): Promise<Blob>;
}

/** An input, read as one problem under one set of rules. */
export interface Target {
  input: Input;
  problem: string;
  rules: string | null;
}

export interface Refusal {
  text: Text;
  line: number | null;
  fix: { label: Text; problem: string | null } | null;
  /** If the input is neither problem's, a format under which it is a tree. */
  format?: string | null;
}

export interface Progress {
  problem: string;
  case: number;
  cases: number | null;
  /** The output of the cases finished since the last report. */
  finished: string;
  /** Of the input that has been read so far. */
  notices: Text[];
  bounds: [low: string, high: string, positions: string] | null;
}

/** A case, in columns with one entry for each vertex, in preorder. */
export interface Scene<Lesson = unknown> {
  size: number;
  /** The lowest label, if that is not 0. */
  first?: number;
  root: number;
  labels: number[];
  /** Indices into these columns; -1 for the first vertex, and for a forest's other roots. */
  parents: number[];
  /** The input line of the edge to the parent. */
  lines: number[];
  lesson: Lesson;
}

type OfCase = Target & { case: number; options: object };

/** For each call, its request and its reply. */
export interface Calls {
  solve: [
    {
      input: Input;
      chosen: string | null;
      rules: Record<string, string>;
      only_if_quick: boolean;
    },
    { problem: string; output?: string; notices?: Text[]; error?: Refusal },
  ];
  repair: [Target, string | null];
  draw: [OfCase, Scene];
  ask: [OfCase & { question: object }, unknown];
  read_rules: [{ problem: string; rules: string | null }, { written: string; judges: boolean }];
}
