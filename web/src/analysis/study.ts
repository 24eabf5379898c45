/** What is on the analysis board. It belongs to the tab, and survives a reload. */
import type { PositionReport } from "../chess/types";
import { post, text } from "../net/api";
import { server } from "../net/socket";
import { toast } from "../ui/messages";
import { stored } from "../ui/store";
import { count } from "../ui/words";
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

const UNDO_DEPTH = 50;
const past: Study[] = [];
let lastKind: string | undefined;

/** A change that can be undone. A run of the same `kind`, as in typing, is undone as one. */
export function edit(changed: Study, kind?: string) {
  if (study.value && (!kind || kind !== lastKind)) past.push(study.value);
  if (past.length > UNDO_DEPTH) past.shift();
  lastKind = kind;
  study.set(changed);
}

export const canUndo = () => past.length > 0;

export function undo() {
  lastKind = undefined;
  study.set(past.pop() ?? study.value);
}

/** As many of a long file's first games as one request can carry. */
function firstGames(pgn: string): string {
  const room = (server.value?.limits.body ?? Infinity) - 100;
  let kept = pgn;
  for (let size; (size = new Blob([JSON.stringify(kept)]).size) > room;) {
    const cut = kept.lastIndexOf("[Event ", Math.floor((kept.length * room) / size) - 1);
    if (cut < 10) throw new Error("the PGN is too long to open here");
    kept = kept.slice(0, cut);
  }
  return kept;
}

export async function openPosition(variant: string, fen?: string) {
  const report = await post<PositionReport>("/chess/position", { variant, fen });
  edit({ tree: fromPosition(report), at: 0 });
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
  const part = firstGames(pgn);
  const read = await readPgn(part, game);
  if (part !== pgn)
    toast(
      `The file is long: only its first ${count(read.source?.games.length ?? 1, "game")} can be opened.`,
    );
  edit(read);
}

export async function openGame(gameId: string) {
  const { tree } = await readPgn(await text(`/games/${gameId}/pgn`));
  edit({ tree, at: lineEnd(tree, 0), gameId });
}

/** Opens FEN, in the given variant, or PGN, which names its own. */
export function openText(pasted: string, variant: string) {
  const isFen = /^["']?([\w~+]+\/){2}[^\n]*$/.test(pasted.trim());
  return isFen ? openPosition(variant, pasted.trim().replace(/^["']|["']$/g, "")) : openPgn(pasted);
}
