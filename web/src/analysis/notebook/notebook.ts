/** A notebook: the games of one file, one game of the server, or one position, with their notes.
 * It is plain JSON, and has nothing about how it is shown. */
import { t } from "../../i18n/messages";
import type { Reason } from "../../ui/words";
import { tagsIn, type Tree } from "./tree";

export interface NotebookGame {
  /** Its name in a list of several. */
  label?: string;
  /** Why it cannot be read. It then has neither text nor tree. */
  error?: string;
  reason?: Reason;
  /** A game of a file keeps its text until the first edit, when the tree takes its place. */
  pgn?: string;
  tree?: Tree;
}

/** The server's game that a notebook follows, as it stood when it was last fetched. */
export interface Source {
  id: string;
  seq: number;
  over: boolean;
  /** The ids of those who have a seat. */
  players: string[];
  inTournament?: true;
}

export interface Notebook {
  id: string;
  games: NotebookGame[];
  source?: Source;
  /** Set if the file had more games than could be opened. */
  partial?: boolean;
  /** The time of the last edit. A notebook without one has nothing that could be lost. */
  editedAt?: number;
}

/** A server's game has one notebook, so that opening it again finds its notes. */
export const notebookIdOfGame = (gameId: string) => `game-${gameId}`;

export const withTree = (notebook: Notebook, game: number, tree: Tree): Notebook => ({
  ...notebook,
  games: notebook.games.map((one, index) => (index === game ? { label: one.label, tree } : one)),
});

export function versus(white?: string | null, black?: string | null) {
  const [first, second] = [white, black].map((name) => (name && name !== "?" ? name : undefined));
  if (!(first ?? second)) return undefined;
  return t("analysis-versus", { white: first ?? t("white"), black: second ?? t("black") });
}

export const playersOf = (tree: Tree) => versus(tagsIn(tree).White, tagsIn(tree).Black);
