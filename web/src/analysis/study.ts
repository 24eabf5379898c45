/** What is on the analysis board. It belongs to the tab, and survives a reload. */
import type { PositionReport } from "../chess/types";
import { post, text } from "../net/api";
import { stored } from "../ui/store";
import { type Flat, fromFlat, fromPosition, lineEnd, type Tree } from "./tree";

export interface Study {
  tree: Tree;
  at: number;
  /** The server's game that it began from. */
  gameId?: string;
  /** The PGN that it came from, if that has several games: their names, and which this is. */
  source?: { pgn: string; games: string[]; game: number };
}

interface Heading {
  white: string | null;
  black: string | null;
  result: string | null;
  error: string | null;
}

export const study = stored<Study | null>("analysis", null, "tab");

export async function openPosition(variant: string, fen?: string) {
  const report = await post<PositionReport>("/chess/position", { variant, fen });
  study.set({ tree: fromPosition(report), at: 0 });
}

async function readPgn(pgn: string, game?: number): Promise<Study> {
  const read = await post<Flat & { games: Heading[]; game: number }>("/chess/pgn/read", {
    pgn,
    game,
  });
  const games = read.games.map(({ white, black, result, error }, index) =>
    error
      ? `${index + 1}. (faulty)`
      : `${index + 1}. ${white ?? "?"} – ${black ?? "?"} ${result ?? ""}`,
  );
  return {
    tree: fromFlat(read),
    at: 0,
    source: games.length > 1 ? { pgn, games, game: read.game } : undefined,
  };
}

export async function openPgn(pgn: string, game?: number) {
  study.set(await readPgn(pgn, game));
}

export async function openGame(gameId: string) {
  const { tree } = await readPgn(await text(`/games/${gameId}/pgn`));
  study.set({ tree, at: lineEnd(tree, 0), gameId });
}

/** Opens FEN, in the given variant, or PGN, which names its own. */
export function openText(pasted: string, variant: string) {
  const isFen = /^["']?([\w~+]+\/){2}[^\n]*$/.test(pasted.trim());
  return isFen ? openPosition(variant, pasted.trim().replace(/^["']|["']$/g, "")) : openPgn(pasted);
}
