/** The objects of docs/api/tournaments.md. */
import type { Name } from "../net/types";

export type System = "swiss" | "round-robin" | "double-round-robin" | "knockout" | "arena";
export type Result = "1-0" | "1/2-1/2" | "0-1" | "+/-" | "-/+" | "-/-";
export type Bye = "zero" | "half" | "full";
export type Allowance = "abort" | "takeback" | "time";

export interface Settings {
  name: string;
  system: System;
  /** Null in a knockout and an arena. */
  rounds: number | null;
  minutes: number;
  game: string;
  options: Record<string, unknown>;
  rated: boolean;
  open: boolean;
  real: boolean;
  auto: boolean;
  pause: number;
  no_show: number;
  allow: Allowance[];
  /** Codes with commas between them. */
  tiebreaks: string;
  /** Null if a report file gave it. */
  scoring: { win: number; draw: number; loss: number; absence: number; bye: number } | null;
  seeding: "rating" | "entry";
  knockout_draw: "replay" | "higher-seed" | "black";
}

export interface Entrant {
  number: number;
  /** Null for a bare name. */
  player: string | null;
  /** Null for an erased player. */
  name: string | null;
  rating: number | null;
  seed: number;
  withdrawn: boolean;
  real: boolean;
  byes: { round: number; bye: Bye }[];
}

export interface Pairing {
  round: number;
  board: number;
  white: number;
  /** Null if `white` has the bye. */
  black: number | null;
  game_id: string | null;
  result: Result | null;
  real: boolean;
  playing: boolean;
}

export interface Round {
  round: number;
  status: "draft" | "active" | "over";
  started_at: number | null;
  pairings: Pairing[];
}

export interface Standing {
  rank: number;
  number: number;
  name: string | null;
  points: number;
  tiebreaks: (number | null)[];
}

/** The reader's own part in a tournament. */
export interface Entry {
  number: number;
  withdrawn: boolean;
  /** Null if a round robin or a knockout began without them. */
  rank: number | null;
  points: number;
  bye: Bye | null;
  opponent: string | null;
  pairing: Pairing | null;
}

interface Common extends Pick<Settings, "name" | "system" | "game" | "rated" | "open" | "rounds"> {
  id: string;
  url: string;
  status: "waiting" | "active" | "over";
  round: number;
  size: number;
  owner: Name;
  group: string | null;
  created_at: number;
  can_manage: boolean;
}

export interface Summary extends Common {
  entered: boolean;
  /** In the list of one player's tournaments. */
  rank?: number | null;
  points?: number | null;
}

/** What `?brief=true` gives: only the first ten of the standings. */
export interface Brief extends Common, Settings {
  seq: number;
  unfinished: number;
  draft: boolean;
  stalled: boolean;
  next_round_at: number | null;
  ends_at: number | null;
  can_join: boolean;
  me: Entry | null;
  standings: Standing[];
}

export interface Tournament extends Brief {
  entrants: Entrant[];
  pairings: Pairing[];
}

export interface Crosstable {
  rounds: number;
  rows: (Standing & {
    results: {
      opponent: number | null;
      color: "white" | "black" | null;
      result: string;
      points: number;
    }[];
  })[];
}
