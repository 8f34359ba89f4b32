// What is drawn, and what the drawing needs to be told of it.

import type { ComponentChildren } from "preact";
import type { Scene } from "../engine/protocol";
import type { Text } from "../language.js";
import type { Point } from "./camera.js";
import type { Room, Spacing } from "./layout.js";

export interface View<Own = object> {
  case: number;
  mode: "solution" | "steps" | "play";
  step: number;
  /** Vertices here are labels, as in the input. */
  selected: number | null;
  /** The vertex that folds are opened around, if the tree is too large to draw whole. */
  centre: number | null;
  /** The vertices that the user has folded. */
  folded: number[];
  /** The tab of Step through; null for the first. */
  topic: string | null;
  /** Whether the answers are hidden, for a student to fill in. */
  exercise: boolean;
  /** Whatever else this problem's view keeps. */
  own: Own;
}

/** A case as it is being looked at. */
export interface Drawn<Lesson = unknown, Own = object, Reply = unknown> {
  problem: Drawable;
  scene: Scene<Lesson>;
  view: View<Own>;
  /** Python's reply to the view's question. */
  reply: Reply | null;
  /** False while `reply` still answers an earlier question. */
  settled: boolean;
}

/** Where a vertex stands in the layout, for marks that depend on it. */
export interface Setting {
  room: Room;
  /** How far right the last lane is. A ladder's labels start there. */
  toMargin: number;
}

/** One sort of vertex, as a plain mark shows it and a fold counts it. */
export interface Kind {
  /** Its classes. */
  tone: string;
  /** Empty if a fold need not list it. */
  name: string;
  /** A path within 10 of the origin. Without one the mark is a dot. */
  shape?: string;
  price?: number;
}

/** How to draw a case. Each function takes an index into the scene's columns. */
export interface Marks {
  kinds: Kind[];
  kindAt(index: number): number;
  /** The size of the ring round a vertex in focus. */
  ring(index: number, room: Room): [width: number, height: number];
  /** The class of each path that an edge is stroked with, the lowest first. */
  strokes: string[];
  /** The classes of the edge to the parent. */
  tone(index: number): string;
  /** What is written on that edge. The origin is the vertex; `back` points along the edge. */
  edge(index: number, setting: Setting & { back: Point }): ComponentChildren;
  vertex(index: number, setting: Setting): ComponentChildren;
  describe(index: number): string;
  backdrop?(root: Point, room: Room): ComponentChildren;
  legend: { glyph: ComponentChildren; label: string }[];
}

/** All that static/drawing needs of a problem. */
export interface Drawable<Lesson = unknown, Own = object, Reply = unknown> {
  spacing(shown: Drawn<Lesson, Own, Reply>): Spacing;
  marks(shown: Drawn<Lesson, Own, Reply>): Marks;
  /** The vertex to ring and keep in view. */
  focus(shown: Drawn<Lesson, Own, Reply>): number | null;
  /** What a click on a vertex, or on the edge to its parent, does. */
  activate(shown: Drawn<Lesson, Own, Reply>, label: number): Partial<View>;
}

/** What two programs wrote to standard error: `DebugOutput` in hunting/debug_output/. */
export interface DebugOutput {
  cases: CaseValues[];
  shownCase: number | null;
  notes: Text[];
  /** The lines that are not laid on the tree. */
  mine: string;
  trusted: string;
}

export interface CaseValues {
  /** By label. */
  values: Record<number, VertexValue[]>;
  /** Where the programs first differ, if that can be told. */
  vertex: number | null;
  text: Text | null;
}

export interface VertexValue {
  name: string;
  mine: string | null;
  trusted: string | null;
  differs: boolean;
}
