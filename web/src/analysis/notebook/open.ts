/** Every way to put something on the board. None of them drops an edit. */
import { fenIn } from "../../chess/fen";
import { t } from "../../i18n/messages";
import { ApiError, randomId } from "../../net/api";
import type { Linked } from "../../positions/links";
import { toast } from "../../ui/messages";
import { Store } from "../../ui/store";
import { Refused } from "../../ui/words";
import { bookmarkOf, type Current, current, ownerNow, show } from "./current";
import { migrate } from "./migrate";
import { readGames, readPosition, readTree } from "./read";
import { fetchGame, updated } from "./source";
import { loadNotebook, saveNotebook } from "./storage";
import { type Notebook, notebookIdOfGame } from "./notebook";
import { amend, commandsWith, lineEnd, nodeAt } from "./tree";

type Opened = Omit<Current, "owner">;

/** The latest opening, while it waits for the server. */
export const opening = new Store<object | null>(null);

/** Shows what `read` gives, unless something else was opened or the player changed meanwhile. */
async function open(read: (owner: string) => Promise<Opened>) {
  const [mine, owner] = [{}, ownerNow()];
  const wanted = () => opening.value === mine && owner === ownerNow();
  opening.set(mine);
  try {
    const opened = await read(owner);
    if (!wanted()) return;
    // The same notebook may have been edited on the board meanwhile.
    const { notebook } = current.value?.notebook.id === opened.notebook.id ? current.value : opened;
    const left = current.value?.notebook.id ?? notebook.id;
    if (notebook.partial && !notebook.editedAt && left !== notebook.id)
      toast(t("analysis-long-file", { count: notebook.games.length }));
    else if (left !== notebook.id && loadNotebook(owner, left)?.editedAt)
      toast(t("analysis-notes-kept"));
    if (!notebook.editedAt) saveNotebook(owner, notebook);
    show({ ...opened, owner, notebook, tree: notebook.games[opened.game]?.tree ?? opened.tree });
  } catch (fault) {
    if (wanted()) throw fault;
  } finally {
    if (opening.value === mine) opening.set(null);
  }
}

async function gameOf(notebook: Notebook, game: number, at = 0): Promise<Opened> {
  const { tree, pgn, error, reason } = notebook.games[game] ?? {};
  if (error) throw new Refused(error, reason);
  return { notebook, game, at, tree: tree ?? (await readTree(pgn ?? "")) };
}

async function position({ variant, fen, shapes = [], bottom }: Linked) {
  const bare = await readPosition(variant, fen);
  if (bottom === "b") bare.tags = Object.entries({ Orientation: "black" });
  const tree = amend(bare, 0, { commands: commandsWith(nodeAt(bare, 0), shapes) });
  return gameOf({ id: randomId(), games: [{ tree }] }, 0);
}

/** A game that is faulty or too large does not hide the others. */
async function firstThatOpens(notebook: Notebook) {
  let tooLarge: ApiError | undefined;
  for (const [game, { error }] of notebook.games.entries()) {
    try {
      if (!error) return await gameOf(notebook, game);
    } catch (fault) {
      if (!(fault instanceof ApiError) || fault.status !== 413) throw fault;
      tooLarge = fault;
    }
  }
  if (tooLarge) throw tooLarge;
  return gameOf(notebook, 0);
}

async function file(pgn: string) {
  const notebook = { id: randomId(), ...(await readGames(pgn)) };
  const opened = await firstThatOpens(notebook);
  // A lone game needs no text to go back to.
  if (notebook.games.length === 1) notebook.games = [{ tree: opened.tree }];
  return opened;
}

export const USUAL_START: Linked = { variant: "standard" };

export const openPosition = (linked: Linked) => open(() => position(linked));

/** Opens FEN, in the given variant, or PGN, which names its own. */
export function openText(text: string, variant: string) {
  const fen = fenIn(text);
  return open(() => (fen ? position({ variant, fen }) : file(text)));
}

export const openGameOf = (notebook: Notebook, game: number) => open(() => gameOf(notebook, game));

/** Opens a stored notebook at its first edited game. One of another owner's is copied. */
export function openStored(from: string, id: string) {
  return open((owner) => {
    let notebook = loadNotebook(from, id);
    if (!notebook) throw new Error(t("analysis-notes-deleted"));
    if (from !== owner) saveNotebook(owner, (notebook = { ...notebook, id: randomId() }));
    return gameOf(
      notebook,
      Math.max(
        0,
        notebook.games.findIndex(({ tree }) => tree),
      ),
    );
  });
}

/** Opens the board as its owner left it. */
export function reopen() {
  return open(async (owner) => {
    const left = (await migrate(owner)) ?? bookmarkOf(owner);
    const notebook = left && loadNotebook(owner, left.id);
    return notebook ? gameOf(notebook, left.game, left.at) : position(USUAL_START);
  });
}

/** Opens a game of the server, with the owner's notes on it. Notes on a game that is over open at
 * once; any other game is fetched first, so that no stale moves are shown. */
export function openServerGame(gameId: string) {
  const id = notebookIdOfGame(gameId);
  current.set(null);
  return open(async (owner) => {
    const left = (await migrate(owner)) ?? bookmarkOf(owner);
    const known = loadNotebook(owner, id)?.source;
    const fetched = known?.over ? undefined : await fetchGame(gameId, known);
    const kept = loadNotebook(owner, id) ?? { id, games: [{}] };
    const { notebook, tree } = fetched ? updated(kept, fetched) : await gameOf(kept, 0);
    if (fetched) saveNotebook(owner, notebook);
    return {
      notebook,
      tree,
      game: 0,
      at: left?.id === id && !fetched ? left.at : lineEnd(tree, 0),
    };
  });
}
