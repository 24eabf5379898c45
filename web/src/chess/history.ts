import type { GameEvent } from "../net/types";
import { inColor, partsOf, piecesOf, turnOf } from "./fen";
import type { ChessEvent, ChessView, Shown } from "./types";

export interface Ply extends Shown {
  san: string;
}

/** The start, then the position after each move that stands. */
export function historyOf(view: ChessView, events: GameEvent[]): Ply[] {
  const plies: Ply[] = [{ fen: view.start_fen, san: "" }];
  for (const event of events as ChessEvent[]) {
    if (event.type === "takeback") plies.length -= event.plies;
    if (event.type !== "move") continue;
    const { fen, san } = event;
    const king = inColor("k", turnOf(fen));
    const checked = /[+#]$/.test(san) ? [...piecesOf(fen)].find(([, one]) => one === king) : null;
    plies.push({ fen, san, ...partsOf(event.move), check: checked?.[0] });
  }
  const { fen, check, last_move: last } = view;
  plies[plies.length - 1] = { fen, check, san: last?.san ?? "", from: last?.from, to: last?.to };
  return plies;
}
