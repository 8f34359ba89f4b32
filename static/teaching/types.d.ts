// What py/treejudge/teaching/ gives, and what a topic is.

import type { Text } from "../language.js";
import type * as Plants from "../problems/plants/types";
import type * as RedBlack from "../problems/redblack/types";
import type { ProblemView, Shown } from "../problems/types";

/** A tab of Step through. Its view stands in for the problem's own. */
export interface Topic {
  /** As links hold it. Null for the problem's own steps. */
  name: string | null;
  title(): string;
  view: ProblemView;
  /** How many of its steps make one of the problem's own, if they go in the same order. */
  pace?: number;
}

export type CodeLanguage = "cpp" | "python";
export type Listing = Record<CodeLanguage, { text: Text; lines: Record<string, number> }>;

/** The line of a plain solution that has just run, and the variables as it left them. */
export interface Frame<Line extends string = string> {
  line: Line;
  values: Record<string, string>;
}

export interface CodeLesson extends Plants.Lesson {
  code: { listing: Listing; steps: number; stops: number[] | null; filledAt: number[] };
}

export interface CodeStep
  extends Frame<"order" | "base" | "saves" | "open" | "covered" | "answer"> {
  vertex?: number;
  /** The leaves that share this step, or the first vertices of the order. */
  run?: number[];
  /** How many vertices have both costs. */
  filled: number;
  terms?: string[];
}

export type ShownCode = Shown<CodeLesson, Plants.Own, CodeStep>;

/** One call of the plain search. Visits are named by their index. */
export interface Visit {
  parent: number | null;
  children: number[];
  /** For a hit, the visit that stored its position. */
  earlier: number | null;
  /** The cut that led here, its points, and those plus `value`. The start has cut 0, for none. */
  cut: number;
  points: string;
  result: string;
  fallen: number[];
  /** The mask in binary, down to the unused bit 0. */
  bits: string;
  mover: RedBlack.Colour;
  value: string;
  enteredAt: number;
  finishedAt: number;
}

export interface SearchLesson extends RedBlack.Lesson {
  search: {
    listing: Listing;
    steps: number;
    /** Empty if there are more than `mostVisits`. */
    visits: Visit[];
    /** The visit of each position on it. After a hit, they lie beneath the earlier visit. */
    bestLine: number[];
    mostVisits: number;
    mostCounted: number;
  };
}

export interface SearchStep
  extends Frame<"start" | "miss" | "hit" | "cut" | "result" | "end" | "store"> {
  step: number;
  visit: number;
  child: number | null;
}

export type ShownSearch = Shown<SearchLesson, RedBlack.Own, SearchStep>;

export type CostKind = "open" | "covered";

export interface TableVerdict {
  notices: Text[];
  swapped: boolean;
  lower: boolean;
  /** By vertex: the student's open and covered cost. */
  given: Record<number, [string, string]>;
  wrong: Record<number, CostKind[]>;
  missing: number;
  /** The root has the answer, and a second cost that is neither right nor wrong. */
  sparedRoot: boolean;
  /** If the table hangs from another vertex. Nothing is then judged here. */
  otherRoot: { vertex: number; right: boolean } | null;
  culprit: {
    working: Plants.Working;
    line: number;
    expected: [string, string];
    childrenMissing: number;
  } | null;
}

export type ShownTable = Shown<Plants.Lesson, Plants.Own, TableVerdict | { error: Text }>;

export interface Blank {
  name: string;
  vertex: number;
  kind: CostKind | "cut" | "game";
}

/** Each by the name of its blank. */
export type Entries = Record<string, string>;
export type Marking = Record<string, "right" | "wrong" | "unreadable">;
export type AnswerKey = Record<string, { answer: string; working: string }>;

export interface Attempt {
  entries: Entries;
  /** The entries as they were when Check was last pressed. */
  checked: Entries | null;
  /** And as they were before Start again. */
  cleared: Entries | null;
}

export type ShownExercise<Lesson = object, Own = object> = Shown<
  Lesson & { exercise: { blanks: Blank[]; mostVertices: number } },
  Own & Attempt,
  { entries: Entries; marks: Marking }
>;

/** What an exercise adds to a problem's view. */
export interface Exercise<Lesson = unknown, Own = object>
  extends ProblemView<
    Lesson & ShownExercise["scene"]["lesson"],
    Own & Attempt,
    NonNullable<ShownExercise["reply"]>
  > {
  /** The rules and what to work out, in paragraphs. */
  task(shown: ShownExercise<Lesson, Own>): string[];
  /** How to read the arithmetic in the key. */
  keyNote(): string;
  /** The table to fill in: its headings, and the name of the row that holds a blank. */
  headings(): string[];
  rowName(shown: ShownExercise<Lesson, Own>, blank: Blank): string;
}
