/** See docs/api/homework.md. */
import type { Shape } from "../chess/shapes";
import type { FairyPieces, Shown } from "../chess/types";

export type Result = "new" | "started" | "solved" | "retried" | "hinted" | "shown";

export interface Summary {
  id: string;
  name: string;
  /** Null for the player's own practice. */
  group: string | null;
  /** A date, as 2027-01-31. */
  due: string | null;
  can_manage: boolean;
  size: number;
  finished: number;
}

export interface Homework extends Summary {
  exercises: { name: string; result: Result }[];
  left_out: { number: number; name: string }[];
}

/** A position, and the move that led to it. */
export interface Step extends Shown {
  san?: string;
  comment: string | null;
  shapes: Shape[];
}

export interface Exercise {
  name: string;
  variant: string;
  pieces: FairyPieces;
  side: "white" | "black";
  mate_in: number | null;
  /** From the start to where the solver stands. */
  steps: Step[];
}

export interface Attempt extends Exercise {
  result: Result;
  wrong: number;
  /** No move is left to find. An exercise that is tried again has a result, but is not over. */
  over: boolean;
  can_get_help: boolean;
  /** The square of the piece to move, or a pocket's slot such as "N@". */
  hint: string | null;
  legal: string[];
  /** Only in the answer to a wrong move. */
  mistake?: Step;
}

export interface Worksheet {
  exercises: (Exercise & { solution: string[] })[];
}

export interface Pupil {
  id: string;
  name: string;
  language: string | null;
  results: Result[];
  wrong: number[];
}

export interface Results {
  players: Pupil[];
}
