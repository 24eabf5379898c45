/** The page once kept a single tree in the tab, under "analysis". It becomes a notebook. */
import { randomId } from "../../net/api";
import { load, PREFIX, save } from "../../ui/store";
import { ownerNow } from "./current";
import { readGames } from "./read";
import { flush, saveNotebook } from "./storage";
import { type Notebook, notebookIdOfGame, withTree } from "./notebook";
import { type Tree, withCommandsApart } from "./tree";

interface Old {
  tree: Tree;
  at: number;
  gameId?: string;
  source?: { pgn: string; game: number };
}

// It belongs to the player that the tab has when it first meets this page.
const owner = load("analysis-owner", ownerNow(), "tab");
if (load<Old | null>("analysis", null, "tab")) save("analysis-owner", owner, "tab");

/** Saves the old analysis as a notebook, if `wanted` owns one, and gives the place in it. */
export async function migrate(wanted: string) {
  if (wanted !== owner) return undefined;
  const source = load<Old | null>("analysis", null, "tab")?.source;
  const file = source ? await readGames(source.pgn) : { games: [{}] };
  const old = load<Old | null>("analysis", null, "tab");
  if (!old) return undefined;

  const { gameId, at } = old;
  const game = (source?.game ?? 1) - 1;
  const tree = { ...old.tree, nodes: old.tree.nodes.map(withCommandsApart) };
  const notebook: Notebook = {
    ...file,
    id: gameId ? notebookIdOfGame(gameId) : randomId(),
    source: gameId ? { id: gameId, seq: -1, over: false, players: [owner] } : undefined,
    editedAt: Date.now(),
  };
  for (const key of ["analysis", "analysis-owner", "review"])
    sessionStorage.removeItem(PREFIX + key);
  saveNotebook(owner, withTree(notebook, game, tree));
  flush();
  return { id: notebook.id, game, at };
}
