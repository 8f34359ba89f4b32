// What a problem's view provides. The rest of the page knows no particular problem.

import type { ComponentChildren, FunctionComponent } from "preact";
import type { Drawable, Drawn, View } from "../drawing/types";
import type { Progress, Scene } from "../engine/protocol";

export type { Drawable, Drawn, Kind, Marks, Setting, View } from "../drawing/types";

export interface Shown<Lesson = unknown, Own = object, Reply = unknown>
  extends Drawn<Lesson, Own, Reply> {
  problem: ProblemView;
}

export interface PanelProps<S> {
  shown: S;
  onChange(changes: Partial<View>): void;
  ask(question: object): Promise<unknown>;
  /** Takes a program for this problem into Find my bug. */
  onEditProgram?(source: string): void;
}

export interface Example {
  title: string;
  text: string;
  /** In force while the example is, in place of the user's. */
  rules?: string;
  /** Whether the page opens on it. Otherwise it opens on the first. */
  opening?: boolean;
}

export interface RulesProps {
  rules: string | null;
  onApply(rules: string | null): Promise<void>;
}

export interface ProblemView<Lesson = unknown, Own = object, Reply = unknown>
  extends Drawable<Lesson, Own, Reply> {
  name: string;
  title(): string;
  shortTitle(): string;
  Statement: FunctionComponent;
  examples(): Example[];
  /** What is known of a case whose search is running or was stopped. */
  Unfinished?: FunctionComponent<{ progress: Progress }>;
  playable: boolean;
  /** For a problem whose rules the user can change. */
  rules?: {
    title(): string;
    notice(rules: string): string;
    Editor: FunctionComponent<RulesProps>;
    /** A case's work, as it stands under other rules. Both are written out, the judge's too. */
    carryOver(own: object, before: string, after: string): object;
  };

  /** The view's own state, made whole and safe: it may have come from a link. */
  restore(own: object): Own;
  /** What of that state changes the scene. */
  options(own: Own): object;
  question(shown: Shown<Lesson, Own, Reply>): object | null;
  stepCount(scene: Scene<Lesson>): number;
  /** The steps to stop at, if not all. */
  stops?(scene: Scene<Lesson>): number[] | null;

  /** The drawing as it stands, in a sentence or two. */
  narrate(shown: Shown<Lesson, Own, Reply>): string;
  /** What goes beside the drawing, if anything. */
  panel(props: PanelProps<Shown<Lesson, Own, Reply>>): ComponentChildren;
  /** What of that is printed: once above the steps, and with each of them. */
  printed?: {
    preface(shown: Shown<Lesson, Own, Reply>): ComponentChildren;
    step(shown: Shown<Lesson, Own, Reply>): ComponentChildren;
  };
}
