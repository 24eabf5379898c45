import type { GameEvent, View } from "../net/types";

export type Color = "w" | "b";

/** A position, with what the board marks on it. */
export interface Shown {
  fen: string;
  from?: string | null;
  to?: string | null;
  check?: string | null;
}

export interface LastMove {
  move: string;
  san: string;
  from: string | null;
  to: string | null;
}

/** The pieces that a variant defines, by small letter. */
export type FairyPieces = Record<string, { name: string; betza: string } | undefined>;

export interface Opening {
  eco: string;
  name: string;
}

export interface ChessView extends View {
  rules?: { summary: string; pieces?: FairyPieces };
  variant: string;
  start_fen: string;
  colors: ("white" | "black")[];
  clock: { delay: number }[] | null;
  fen: string;
  last_move: LastMove | null;
  check: string | null;
  legal: string[];
  claimable: string[];
  draw_offer: number | null;
  takeback_offer: number | null;
  captured: string[];
  opening: Opening | null;
}

export interface ChessEvent extends GameEvent {
  move: string;
  san: string;
  fen: string;
  plies: number;
}

/** The answer of POST /v1/chess/position. */
export interface PositionReport {
  pieces: FairyPieces;
  variant: string;
  fen: string;
  check: string | null;
  last_move: LastMove | null;
  legal: string[];
  status: string;
  opening: Opening | null;
  winner: "white" | "black" | null;
}
