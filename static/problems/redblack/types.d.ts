// What py/treejudge/problems/redblack/lesson.py gives. A branch is named by the node at its far end.

import type { Drawn } from "../types";

export type Colour = "red" | "black";

export interface Score {
  red: string;
  black: string;
  difference: string;
}

export interface Move {
  branch: number;
  player: Colour;
  fallen: number[];
  score: Score;
  /** The final D with best play from here. */
  outlook: string;
  mistake: { cost: string; better: number } | null;
}

export interface Game {
  value: string;
  moves: Move[];
  mover: Colour;
  legal: number[];
  bestCut: number | null;
  hints: { branch: number; final: string; best: boolean }[];
  ending: { leftover: number[]; points: string; score: Score } | null;
}

export interface Lesson {
  colours: Colour[];
  weights: string[];
  best: Game;
}

export interface Own {
  moves: number[];
  /** Moves that were taken back, the next to redo first. */
  undone: number[];
  /** The moves that Restart took away. */
  restarted: number[];
  seat: Colour | "both";
  hints: boolean;
}

export type ShownGame = Drawn<Lesson, Own, Game>;
