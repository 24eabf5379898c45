/** The games that the page can show. Another game needs its entry here, and nothing else. */
import type { ComponentType } from "preact";
import { chess } from "../chess/kind";
import type { GameSummary } from "../net/types";
import { snakes } from "../snakes/kind";
import type { Table } from "./session";

/** Where the other players are. */
export type Company = "friend" | "lobby" | "device" | "computer";

export interface Kind {
  title: string;
  blurb: string;
  /** Pictures for the home screen: large, and for a line of a list. */
  Cover: ComponentType;
  Badge: ComponentType;
  /** The form that creates a game. */
  Setup: ComponentType<{ company: Company }>;
  Screen: ComponentType<{ table: Table }>;
  /** A game's options in a few words. */
  describe: (options: GameSummary["options"]) => string;
}

export const KINDS: Record<string, Kind> = { chess, snakes };

export const describe = (game: GameSummary) =>
  KINDS[game.game]?.describe(game.options) ?? game.game;
