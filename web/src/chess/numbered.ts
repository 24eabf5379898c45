import { moveNumber, turnOf } from "./fen";
import type { LastMove } from "./types";

/** Such as "3… Nf6 4. Qxf7#". `fen` is the position before the first move. */
export function numbered(fen: string, moves: Partial<LastMove>[]): string {
  const first = 2 * moveNumber(fen) + (turnOf(fen) === "w" ? 0 : 1);
  return moves
    .map(({ san = "" }, index) => {
      const [number, white] = [Math.floor((first + index) / 2), (first + index) % 2 === 0];
      return white ? `${number}.\u00a0${san}` : index === 0 ? `${number}…\u00a0${san}` : san;
    })
    .join(" ");
}
