/** Changes to the FEN of a position that is being set up, and so need not be playable. */
import { FILES, inColor, type Pieces, piecesOf, placement, pocketsOf, turnOf } from "./fen";
import type { Color } from "./types";

interface Fields {
  pieces: Pieces;
  pockets: string | null;
  turn: Color;
  castling: string;
  enPassant: string;
  /** In Three-check, such as "3+3". */
  checks?: string;
}

export function fieldsOf(fen: string): Fields {
  const [, , castling = "-", enPassant = "-", ...rest] = fen.split(" ");
  const checks = rest.find((field) => field.includes("+"));
  return {
    pieces: piecesOf(fen),
    pockets: pocketsOf(fen),
    turn: turnOf(fen),
    castling,
    enPassant,
    checks,
  };
}

/** A changed position has no past, so its counters start again. */
export function changed(fen: string, change: Partial<Fields>): string {
  const { pieces, pockets, turn, castling, enPassant, checks } = { ...fieldsOf(fen), ...change };
  const board = placement(pieces) + (pockets === null ? "" : `[${pockets}]`);
  return [board, turn, castling || "-", enPassant, checks, "0 1"].filter(Boolean).join(" ");
}

/** The same pieces under the rules whose usual start is `start`. */
export function underRules(fen: string, start: string): string {
  const [now, usual] = [fieldsOf(fen), fieldsOf(start)];
  const pockets = usual.pockets === null ? null : (now.pockets ?? "");
  return changed(fen, { pockets, checks: usual.checks });
}

export const RIGHTS = ["K", "Q", "k", "q"] as const;

type Right = (typeof RIGHTS)[number];

/** The letter by which FEN gives a right to castle: its own, or the file of its rook. */
export function letterOfRight(fen: string, right: Right): string | undefined {
  const { pieces, castling } = fieldsOf(fen);
  const color = right < "a" ? "w" : "b";
  const rank = color === "w" ? 1 : 8;
  const king = Array.from(FILES).find(
    (file) => pieces.get(`${file}${rank}`) === inColor("k", color),
  );
  const rightOf = (letter: string) =>
    inColor(letter.toLowerCase() > (king ?? "e") ? "k" : "q", color);
  const byFile = color === "w" ? /[A-H]/ : /[a-h]/;
  return Array.from(castling).find((one) => right === (byFile.test(one) ? rightOf(one) : one));
}

export function withRight(fen: string, right: Right, on: boolean): string {
  const letters = RIGHTS.map((one) => (one !== right ? letterOfRight(fen, one) : on ? one : ""));
  return changed(fen, { castling: letters.join("") });
}

/** The squares behind the waiting side's pawns on their fourth rank. The server says which count. */
export function passedSquares(fen: string): string[] {
  const [pawn, rank, behind] = turnOf(fen) === "w" ? ["p", 5, 6] : ["P", 4, 3];
  const pieces = piecesOf(fen);
  return Array.from(FILES).flatMap((file) =>
    pieces.get(`${file}${rank}`) === pawn ? `${file}${behind}` : [],
  );
}
