/** The analyst's answers. See docs/api/analysis.md. */
import type { LastMove } from "../../chess/types";

/** Always for White. */
export interface Score {
  cp: number;
  mate: number | null;
  chance: number;
}

export interface Evaluation extends Score {
  analyst: string;
  depth: number;
  lines: (Score & { moves: LastMove[] })[];
}

export type Verdict = "inaccuracy" | "mistake" | "blunder";

export type Finding = Verdict | "missed-mate";

/** One position of a review, and the move that led to it. */
export interface Reviewed extends Score {
  verdict?: Verdict | null;
  better?: LastMove[];
  missed_mate?: LastMove;
  accuracy?: number;
}
