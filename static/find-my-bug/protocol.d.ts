// What py/treejudge/page/tools.py takes and gives.

import type { DebugOutput } from "../drawing/types";
import type { Input, Scene, Target } from "../engine/protocol";
import type { Text } from "../language.js";
import type { CompileFailure, EncodedRun, EncodedTrial, Excuse, Traits } from "../runners/types";
import type { Role, Report as StoredReport } from "../storage/shapes.js";

export type Verdict =
  | "accepted"
  | "no failure found"
  | "cannot run here"
  | "wrong answer"
  | "format fault"
  | "runtime error"
  | "time limit"
  | "memory limit"
  | "output limit"
  | "input not read"
  | "undefined behaviour";

export type { Role };
export type Programs = Partial<Record<Role, Traits>>;

export type Trial = EncodedTrial & { program: Role };
export type Run = EncodedRun;

/** An input that is run before any other. */
export interface GivenInput {
  /** A sample or an own input that does not fit the format is an error; a kept one is left out. */
  kind: "sample" | "own" | "kept";
  text: string;
  /** Its right output, if that is known. */
  answer: string | null;
}

/** A fault in words, at its place in a program. */
export interface Fault {
  text: Text;
  file: string;
  line: number | null;
  source: string;
}

/** A text around its first difference from another. The middle is null if it has none. */
export type Marked = [before: string, marked: string | null, after: string];

/** An output that was brought to the page, case by case. Cases count from 1. */
export interface CaseTable {
  cases: number;
  right: number;
  wrong: {
    number: number;
    verdict: Verdict;
    title: Text;
    expected: string;
    got: string | null;
    fault: Text | null;
  }[];
  /** The case that the finding's input holds. */
  shown: number | null;
}

/** How far a hunt has got with small answers, with time and memory, or with large answers. */
export interface Row {
  name: Text;
  /** "partial": nothing failed, but it did not get as far as the problem allows. */
  state: "waiting" | "running" | "passed" | "partial" | "not checked" | "failed";
  extent: Text;
}

/** All that is said of a hunt or of an output. The page only lays it out. */
export interface Report {
  problem: StoredReport["problem"];
  /** For `tree`, null if the input is only text and cannot be drawn. */
  rules: string | null;
  /** Null where nothing was judged, as for a link that holds only an input. */
  verdict: Verdict | null;
  /** Whether the verdict is against the program, so that its input is worth keeping. */
  failed: boolean;
  /** The headline, then the rest of its line: "wrong answer", "on 1 case, 4 vertices". */
  title: Text | null;
  extent: Text | null;
  /** Three for a hunt that found no failure, or only undefined behaviour. Otherwise none. */
  rows: Row[];
  /** Whether `keep_hunting` has anything to go on from. */
  canGoOn: boolean;
  /** Whether the verdict holds only if the input is allowed. The title says so. */
  conditional: boolean;
  /** The statement's sentences that may forbid it. Any other reason is the first note. */
  unread: string[];
  /** The failing input, or the one that was asked for. It may be megabytes long. */
  input: string | null;
  /** A small input of the same kind, to draw in its place. */
  illustration: string | null;
  /** The index of the case to draw first. */
  shownCase: number;
  expected: Marked | null;
  output: Marked | null;
  /** In the user's own program. */
  fault: Fault | null;
  /** Its standard error, and the trusted program's. */
  errors: string;
  trustedErrors: string;
  /** What both programs wrote there about vertices. */
  debug: DebugOutput | null;
  /** What is wrong with the output, which input did it, and how time grew. */
  advice: Text[];
  /** Known mistakes that would explain it. */
  mistakes: Text[];
  /** What the failure needs. */
  hints: Text[];
  /** Where to look, when no failure was found. */
  leads: Text[];
  /** How far it was tested, and under which rules. */
  notes: Text[];
  /** What the page should offer: to add a checker, or the terminal's command. */
  offer: "checker" | "terminal" | null;
  table: CaseTable | null;
  /** The cases up to the shown one, for a program that passes it alone. */
  upTo: string | null;
}

export interface HuntStep {
  trial: Trial | null;
  /** What is being done, and how far the search has come, from 0 to 1. */
  doing: Text;
  progress: number;
  /** As they stand. None once a failure is being shrunk, or where nothing is searched for. */
  rows: Row[];
  /** The verdict on each given input so far, in order. Null for one that was left out. */
  given: (Verdict | null)[];
  /** What to show if the hunt ends or is stopped here. Null if the last one still holds. */
  report: Report | null;
}

/** The job's result comes with its last step. */
export type Step<Result> = { trial: Trial } | ({ trial: null } & Result);

/** The archive is in base64. */
export type Suite = { zip: string; notes: Text[] };
export type Generated = { text: string; notices: Text[] };
export type Validated = { cases: number; warnings: Text[] };

export interface Statement {
  title: string;
  /** Empty if none fits: the first note says why. The samples are still good. */
  format: string;
  limits: { name: Text; value: string; words: string; found: boolean }[];
  samples: { input: string; answer: string | null }[];
  tolerance: { value: number; words: string } | null;
  hasAbsoluteTolerance: boolean;
  /** The words that say so. The problem needs a checker. */
  severalAnswers: string | null;
  /** The words that allow the output in any letter case. */
  anyCase: string | null;
  /** The judge's limits, whether or not a format was found. */
  seconds: number | null;
  megabytes: number | null;
  /** Those about the input and its limits. Offsets are in UTF-16 units of the text as pasted. */
  sentences: { start: number; end: number; text: string; mark: "used" | "harmless" | "unread" }[];
  notes: Text[];
}

export interface FormatDescription {
  /** What was typed is a statement or a sample, and no format. Nothing else is set. */
  isStatement?: true;
  example?: string;
  /** Whether the example is complete, and not cut short for its length. */
  whole?: boolean;
  /** Why the format does not fit a sample. */
  misfit?: Text | null;
  /** Ranges with a `?`, to ask for. An answer takes the place of format.slice(start, end). */
  asks?: {
    label: Text;
    value: string;
    start: number;
    end: number;
    /** What goes before and after an answer that is one bound. */
    around: [string, string];
  }[];
}

export interface Defaults {
  shapes: string[];
  shape: string;
  size: number;
  seed: number;
}

type Rules = Omit<Target, "input">;
/** Null stands for the default. */
type Seeded = Rules & { seed: number | null };

/** How outputs are compared, and the inputs that come before any that are made. */
interface Judging extends Seeded {
  programs: Programs;
  tolerance: string;
  /** Whether the statement allows no relative error. */
  hasAbsoluteTolerance?: boolean;
  /** Whether the statement takes any of several answers, and letters in either case. */
  severalAnswers: boolean;
  anyCase: boolean;
  inputs: GivenInput[];
}

/** With a generator, the `rules` of `tree` may be empty. */
export interface HuntSettings extends Judging {
  /** Each overrides the format's limit. */
  seconds: number | null;
  megabytes: number | null;
  /** The statement's sentences that were not understood, less those that the user ticked off. */
  unread: string[];
  /** If false, only `inputs` are run, and the report shows the last of them even if it passes. */
  search: boolean;
  shrink: boolean;
}

export interface ToolCalls {
  defaults: [object, Defaults];
  read_statement: [{ text: string }, Statement];
  describe_format: [{ format: string; samples: string[] }, FormatDescription];
  draw_case: [Target & { case: number; tree?: number }, { scene: Scene; cases: number }];
  check_settings: [Rules & { tolerance: string; inputs: GivenInput[] }, null];
  excuse_compile_failure: [CompileFailure, Excuse | null];
  start_hunt: [HuntSettings, HuntStep];
  /** Until it is stopped: from where the last hunt ended, if it had these very settings. */
  keep_hunting: [HuntSettings, HuntStep];
  /** The format may be empty. */
  template: [{ format: string; role: Exclude<Role, "mine"> }, string];
  read_report: [{ report: StoredReport }, Report];
  batch: [Rules, string];
  compare_batch: [Rules & { output: string }, Report];
  compare: [Target & { output: string }, Report];
  generate: [
    Seeded & {
      programs: Programs;
      shape: string | null;
      size: number | null;
      cases: number | null;
    },
    Step<Generated>,
  ];
  validate: [Rules & { programs: Programs; input: Input }, Step<Validated>];
  start_suite: [Judging, Step<Suite>];
  step: [{ run: Run }, HuntStep | Step<Suite | Generated | Validated>];
}
