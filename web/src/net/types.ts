/** The API's objects that every game shares. See docs/api/README.md and docs/api/events.md. */

export interface Name {
  id: string;
  name: string | null;
}

/** A chess level, the name of one of the host's engines, or just true. */
export type Computer = number | string | true;

export interface Seat {
  /** Null for the computer. */
  id: string | null;
  name: string | null;
  computer?: Computer;
  label: string | null;
  /** The number of its colour, which stays with a player through rematches. */
  counter: number;
  connected?: boolean;
  online?: boolean;
}

export interface Action {
  action: string;
  seat?: number;
  move?: string;
}

/** A game's place in its tournament. */
export interface TournamentLink {
  id: string;
  name: string;
  round: number;
  board: number;
  /** Which of "abort", "takeback" and "time" its players may use. */
  allow?: string[];
  /** When the seat to move loses, if it has made no move by then. */
  move_by?: number | null;
}

export interface GameSummary {
  id: string;
  game: string;
  url: string;
  status: "waiting" | "active" | "over";
  seq: number;
  ply: number;
  turn: number | null;
  result: { winner: number | null; reason: string } | null;
  seats: (Seat | null)[];
  invited: (Name | null)[];
  creator: Name;
  lobby: boolean;
  shuffled: boolean;
  rated: boolean;
  /** The seconds after which a player who has walked away counts as absent. */
  absence: number | null;
  aside: boolean;
  updated_at: number;
  options: Record<string, unknown>;
  rematch: string | null;
  rematch_of: string | null;
  tournament: TournamentLink | null;
  waiting_for_you?: boolean;
}

export interface View {
  time_left: number[] | null;
  running: number | null;
}

export interface Game<State extends View = View> extends GameSummary {
  state: State;
  legal: Action[][];
  watchers: number;
  /** The seat to move, and the time from which it counts as absent. */
  absent: { seat: number; at: number } | null;
}

export interface GameEvent {
  seq: number;
  type: string;
  seat?: number;
  at: number;
  reason?: string;
}

export interface ChatLine {
  line: number;
  room: "players" | "watchers";
  player: Name;
  text: string;
}

/** Anything that the socket carries. Its type says which other members it has. */
export interface Message {
  type: string;
  seq?: number;
  game_id?: string;
}

export interface ServerInfo {
  version: string;
  /** The address that the server gives in its links. */
  url: string;
  chat: boolean;
  join_code: boolean;
  /** Whether there is a host or an organiser, to read reports. */
  organisers: boolean;
  sign_ups: boolean;
  ratings: boolean;
  storage: "up" | "down";
  now: number;
  limits: { body: number };
  engines: { name: string; variants: string[] }[];
  analyst: string | null;
  variants?: { name: string; title: string; summary: string; fen: string }[];
}

export type SeatRequest =
  null | { me: true; label?: string } | { invite: string } | { computer: Computer };

export interface GameRequest {
  game: string;
  options: Record<string, unknown>;
  seats: SeatRequest[];
  shuffle?: boolean;
  lobby?: boolean;
  pair?: boolean;
  rated?: boolean;
  absence?: number;
  idle?: boolean;
}
