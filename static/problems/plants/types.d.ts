// What py/treejudge/problems/plants/lesson.py gives. A null cost is one that cannot be reached.

import type { Text } from "../../language.js";
import type { Drawn } from "../types";

type Cost = number | null;
/** Shorter than true and false, in a column of a million. */
type Flag = 0 | 1;

export interface BillItem {
  reach: number | null;
  price: number;
  name: Text;
  /** Tells apart plants of the same reach; otherwise empty. */
  letter: string;
  count: number;
  sum: number;
}

export interface Lesson {
  bill: BillItem[];
  cost: Cost;
  optimum: number;
  surcharge: Cost;
  /** If no plan keeps the pins: the fewest that conflict, and the edges that they fight over. */
  conflict: { pins: Pin[]; edges: [parent: number, child: number][]; text: Text } | null;
  steps: number;
  stops: number[] | null;
  isVertexCover: boolean;
  open: Cost[];
  covered: Cost[];
  /** An index into the bill; -1 for nothing. With a conflict, just the pinned plants. */
  plant: number[];
  guardsParent: Flag[];
  served: Flag[];
  filledAt: number[];
  chosenAt: number[];
}

export interface Option {
  plant: number;
  outcome: "won" | "tied" | "lost" | "barred" | "unfit";
  /** The price, the children served, the other children. */
  terms?: Cost[];
  total?: Cost;
  serves?: number[];
  servesCount?: number;
}

export interface Working {
  vertex: number;
  /** In a step: this vertex, after the leaves that share the step with it. */
  run?: number[];
  parent: number | null;
  childCount: number;
  children: { vertex: number; open: Cost; covered: Cost }[];
  open: { cost: Cost; options: Option[] };
  covered: { cost: Cost; options: Option[] };
  choice: { plant: number; covered: boolean; served: boolean } | null;
}

export interface Pin {
  vertex: number;
  plant: number;
  /** True to force the option, false to forbid it. */
  forced: boolean;
}

export interface Own {
  root: number;
  pins: Pin[];
  /** What was pasted into Compare my table. */
  table: string;
}

export type ShownPlants = Drawn<Lesson, Own, Working>;
