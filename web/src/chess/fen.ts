/** Reading FEN for display. What is legal is always the server's to say. */
import { t } from "../i18n/messages";
import type { Color } from "./types";

export const FILES = "abcdefgh";

/** FEN letters by square. */
export type Pieces = Map<string, string>;

export const colorOf = (letter: string): Color => (letter === letter.toUpperCase() ? "w" : "b");
/** A colour as the server and the catalogue's messages name it. */
export const colorKey = (color: Color) => (color === "w" ? "white" : "black");
export const colorFromKey = (key?: string | null): Color => (key === "black" ? "b" : "w");
export const colorName = (color: Color) => t(colorKey(color));
export const opposite = (color: Color): Color => (color === "w" ? "b" : "w");
export const inColor = (letter: string, color: Color) =>
  color === "w" ? letter.toUpperCase() : letter.toLowerCase();

export const squareAt = (file: number, rank: number) => `${FILES.charAt(file)}${rank + 1}`;

export const turnOf = (fen: string): Color => (fen.split(" ")[1] === "b" ? "b" : "w");

export const moveNumber = (fen: string) => Number(/ \d+ (\d+)(?: |$)/.exec(fen)?.[1] ?? 1);

/** The FEN that was pasted, without any quotes, or nothing if the text is something else. */
export const fenIn = (text: string) => /^["']?((?:[\w~+]+\/){2}.*?)["']?$/.exec(text.trim())?.[1];

export function piecesOf(fen: string): Pieces {
  const pieces: Pieces = new Map();
  const rows = (fen.split(/[ []/)[0] ?? "").split("/").slice(0, 8);
  rows.forEach((row, index) => {
    let file = 0;
    for (const [mark] of row.matchAll(/[1-8a-z]/gi)) {
      if (Number(mark)) file += Number(mark);
      else pieces.set(squareAt(file++, 7 - index), mark);
    }
  });
  return pieces;
}

/** The board field of FEN. */
export function placement(pieces: Pieces): string {
  const row = (rank: number) =>
    Array.from(FILES, (_, file) => pieces.get(squareAt(file, rank)) ?? "1").join("");
  return [7, 6, 5, 4, 3, 2, 1, 0]
    .map(row)
    .join("/")
    .replace(/1+/g, (run) => String(run.length));
}

/** The letters in both pockets, or null in a variant without them. */
export const pocketsOf = (fen: string) => /\[(.*?)\]/.exec(fen)?.[1] ?? null;

/** The checks that a side has yet to give, or null in a variant that does not count them. */
export function checksLeft(fen: string, color: Color): number | null {
  const found = / (\d+)\+(\d+)(?: |$)/.exec(fen);
  return found ? Number(found[color === "w" ? 1 : 2]) : null;
}

/** The parts of a move in UCI. A drop comes from "N@". */
export const partsOf = (move: string) => ({
  from: move.slice(0, 2),
  to: move.slice(2, 4),
  promotion: move.slice(4),
});

/** The board with one piece carried over, to show until the server says what really follows. */
export function carried(fen: string, move: string): string {
  const { from, to, promotion } = partsOf(move);
  const [pieces, color] = [piecesOf(fen), turnOf(fen)];
  const moved = from.endsWith("@") ? from.charAt(0) : pieces.get(from);
  const taken = pieces.get(to);
  if (!moved || (taken && colorOf(taken) === color)) return fen;
  pieces.delete(from);
  pieces.set(to, inColor(promotion || moved, color));
  return fen.replace(/^[^ []+/, placement(pieces));
}
