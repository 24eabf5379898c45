/** What the page needs of a game in order to show it. main.tsx lists the games. */
import type { ComponentType } from "preact";
import { t } from "../i18n/messages";
import type { Game, GameSummary } from "../net/types";
import type { Table } from "./session";

/** Where the other players are. */
export type Opponents = "friend" | "lobby" | "device" | "computer";

export interface DuelProps {
  value: GameSummary["options"];
  onChange: (options: GameSummary["options"]) => void;
}

/** How a tournament's organiser sets the options of a game for two. */
export interface Duel {
  usual: GameSummary["options"];
  Fields: ComponentType<DuelProps>;
}

export interface Kind {
  title: string;
  blurb: string;
  /** Pictures for the home screen: large, and for a line of a list. */
  Cover: ComponentType;
  Badge: ComponentType;
  /** A small board with the game as it stands. */
  Preview: ComponentType<{ game: Game }>;
  /** The form that creates a game. */
  Setup: ComponentType<{ opponents: Opponents }>;
  duel: Duel;
  Screen: ComponentType<{ table: Table }>;
  /** A game's options in a few words. */
  describe: (options: GameSummary["options"]) => string;
  /** What else someone should know before they take `seat`, or any seat, in whole sentences. */
  terms: (game: GameSummary, seat?: number) => string[];
  /** Whether a game is played at one sitting, so that someone is waiting for each move. */
  isLive: (options: GameSummary["options"]) => boolean;
  /** The names of the colours, and that of an unnamed seat whose player holds another too. */
  colors: string[];
  sharedSeatName: (game: GameSummary, seat: number) => string | undefined;
  /** Whether the computer can take the place of someone who is missing. */
  substitutes: boolean;
  /** The seats whose players have left the game, and the options that a rematch changes. */
  leavers: (table: Table) => number[];
  rematchOptions: (game: GameSummary, players: number) => object;
}

export const KINDS: Record<string, Kind> = {};

export const describe = (game: GameSummary) =>
  `${KINDS[game.game]?.describe(game.options) ?? game.game}${game.rated ? ` · ${t("game-rated")}` : ""}`;

export const termsOf = (game: GameSummary, seat?: number) =>
  KINDS[game.game]?.terms(game, seat).join(" ") ?? "";

export const isLive = (game: GameSummary) => !!KINDS[game.game]?.isLive(game.options);
