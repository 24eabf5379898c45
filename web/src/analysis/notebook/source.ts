/** A notebook of one of the server's games, which follows the game until it is over. */
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/messages";
import { ApiError, get, text } from "../../net/api";
import type { GameSummary } from "../../net/types";
import { type Current, current, gameKey, show } from "./current";
import { mergePlayed } from "./merge";
import { readTree } from "./read";
import { saveNotebook } from "./storage";
import { type Source, type Notebook, withTree } from "./notebook";
import { lineEnd, type Tree } from "./tree";

const POLL_EVERY = 3000;

interface Fetched {
  source: Source;
  played: Tree;
}

/** The game as it stands, or nothing if it is still as `known` has it. */
export async function fetchGame(id: string, known?: Source): Promise<Fetched | undefined> {
  const { game, seq, status, seats, tournament } = await get<
    GameSummary & { tournament?: object | null }
  >(`/games/${id}`);
  if (game !== "chess") throw new Error(t("analysis-only-chess"));
  const players = seats.flatMap((seat) => seat?.id ?? []);
  const source: Source = { id, seq, over: status === "over", players };
  if (tournament) source.inTournament = true;
  if (JSON.stringify(source) === JSON.stringify(known)) return undefined;
  const tree = await readTree(await text(`/games/${id}/pgn`));
  return {
    source,
    played: { ...tree, nodes: tree.nodes.map((one) => ({ ...one, played: true })) },
  };
}

/** The notebook with the game's latest moves, and its tree. */
export function updated(notebook: Notebook, { source, played }: Fetched) {
  const notes = notebook.editedAt ? notebook.games[0]?.tree : undefined;
  const tree = notes ? mergePlayed(notes, played) : played;
  return { notebook: { ...withTree(notebook, 0, tree), source }, tree };
}

/** Whether the board's owner is playing this game now, and so may have no help with it. */
export const isOwnRunningGame = ({ owner, notebook: { source } }: Current) =>
  !!source && !source.over && source.players.includes(owner);

/** Nobody may have help with such a game, as a watcher could pass it on. */
export const isRunningTournamentGame = ({ notebook: { source } }: Current) =>
  !!source?.inTournament && !source.over;

async function refresh(before: Current, source: Source) {
  const fetched = await fetchGame(source.id, source);
  const now = current.value;
  if (!fetched || !now || gameKey(now) !== gameKey(before)) return;
  if (fetched.source.seq < (now.notebook.source?.seq ?? 0)) return;
  const { notebook, tree } = updated(now.notebook, fetched);
  const follows = !notebook.editedAt && now.at === lineEnd(now.tree, 0);
  saveNotebook(now.owner, notebook);
  show({ ...now, notebook, tree, at: follows ? lineEnd(tree, 0) : now.at });
}

export function useFollowedGame({ notebook }: Current) {
  const running = !!notebook.source && !notebook.source.over;
  useEffect(() => {
    if (!running) return;
    let wanted = true;
    const poll = async () => {
      const now = current.value;
      try {
        if (now?.notebook.source && !document.hidden) await refresh(now, now.notebook.source);
      } catch (fault) {
        if (fault instanceof ApiError && fault.status === 404) return;
      }
      if (wanted) timer = setTimeout(() => void poll(), POLL_EVERY);
    };
    let timer = setTimeout(() => void poll());
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [running, notebook.id]);
}
