/** The notebook on the board, the place in it, and every change to either. */
import type { PositionReport } from "../../chess/types";
import { post } from "../../net/api";
import { player } from "../../net/players";
import { load, save, Store } from "../../ui/store";
import { loadNotebook, NOBODY, releaseNotebook, savesNotebook, saveNotebook } from "./storage";
import { type Notebook, withTree } from "./notebook";
import { contains, extend, nodeAt, type Tree } from "./tree";

const UNDO_DEPTH = 100;

export interface Current {
  owner: string;
  notebook: Notebook;
  /** The index of the game shown, its tree, and the node on the board. */
  game: number;
  tree: Tree;
  at: number;
  /** Set if the game is a study's chapter. Its edits then go to `keep`, and not to the notebook. */
  chapter?: { id: string; keep: (tree: Tree) => void };
}

interface Bookmark {
  id: string;
  game: number;
  at: number;
}

export const current = new Store<Current | null>(null);

export const ownerNow = () => player.value?.id ?? NOBODY;

/** Names the game on the board among all that this tab shows. */
export const gameKey = ({ owner, notebook, game }: Current) => `${owner}/${notebook.id}/${game}`;

/** Where the owner left the board in this tab, or else on this device. */
export function bookmarkOf(owner: string) {
  const key = `bookmark.${owner}`;
  return load(key, load<Bookmark | null>(key, null), "tab");
}

let past: Current[] = [];
let lastKind: string | undefined;

function keepBookmark({ owner, notebook, game, at }: Current) {
  const bookmark: Bookmark = { id: notebook.id, game, at };
  save(`bookmark.${owner}`, bookmark, "tab");
  if (owner !== NOBODY && notebook.editedAt) save(`bookmark.${owner}`, bookmark);
}

function set(now: Current) {
  if (!now.chapter) keepBookmark(now);
  current.set(now);
}

/** Puts a notebook, or another of its games, on the board. The last one's edits stay stored. */
export function show(now: Current) {
  const [last, left] = [current.value, bookmarkOf(now.owner)];
  if (left && !now.chapter && left.id !== now.notebook.id) releaseNotebook(now.owner, left.id);
  if (last?.notebook !== now.notebook) past = [];
  lastKind = undefined;
  set(contains(now.tree, now.at) ? now : { ...now, at: 0 });
}

export function goTo(at: number) {
  lastKind = undefined;
  if (current.value) set({ ...current.value, at });
}

function commit(now: Current) {
  if (now.chapter) {
    set(now);
    now.chapter.keep(now.tree);
    return;
  }
  const notebook = { ...withTree(now.notebook, now.game, now.tree), editedAt: Date.now() };
  saveNotebook(now.owner, notebook);
  set({ ...now, notebook });
}

/** A change that can be undone. A run of the same `kind`, as in typing, is undone as one. */
export function edit(change: (now: Current) => { tree: Tree; at?: number }, kind?: string) {
  const now = current.value;
  if (!now) return;
  if (!kind || kind !== lastKind) past = [...past.slice(1 - UNDO_DEPTH), now];
  lastKind = kind;
  commit({ ...now, ...change(now) });
}

export const canUndo = () => past.length > 0;

export function undo() {
  const before = past.pop();
  lastKind = undefined;
  if (before) commit(before);
}

/** Has the server play moves after the node `from`, adds them, and goes to the first. Gives the
 * position there, or nothing if the board has left that game meanwhile. */
export async function addMoves(from: number, moves: string[]) {
  const before = current.value;
  if (!before) return;
  const { variant } = before.tree;
  const start = nodeAt(before.tree, from).fen;
  const reports: PositionReport[] = [];
  for (const move of moves) {
    const fen = reports.at(-1)?.fen ?? start;
    reports.push(await post<PositionReport>("/chess/position", { variant, fen, move }));
  }
  const now = current.value;
  if (!now || gameKey(now) !== gameKey(before)) return;
  if (!contains(now.tree, from) || nodeAt(now.tree, from).fen !== start) return;

  let { tree } = now;
  const added: number[] = [];
  for (const report of reports) {
    const [grown, id] = extend(tree, added.at(-1) ?? from, report);
    tree = grown;
    added.push(id);
  }
  const at = now.at === before.at ? (added[0] ?? from) : now.at;
  if (tree === now.tree) goTo(at);
  else edit(() => ({ tree, at }));
  return reports[0];
}

player.subscribe(() => {
  if (current.value?.owner !== ownerNow()) current.set(null);
});

addEventListener("storage", (event) => {
  const now = current.value;
  if (!now || !savesNotebook(event, now.owner, now.notebook.id)) return;
  const notebook = loadNotebook(now.owner, now.notebook.id) ?? now.notebook;
  show({ ...now, notebook, tree: notebook.games[now.game]?.tree ?? now.tree });
});
