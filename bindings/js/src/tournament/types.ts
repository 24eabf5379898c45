/** Entrants, rounds and boards are numbered from 1. Each list has the order of its C enum. */
export const SYSTEMS = ["swiss", "round-robin", "double-round-robin", "knockout", "arena"] as const;
export const KNOCKOUT_DRAWS = ["replay", "higher-seed", "black"] as const;
export const RESULTS = ["*", "1-0", "1/2-1/2", "0-1", "+/-", "-/+", "-/-"] as const;
export const BYES = [null, "zero", "half", "full"] as const;

export type System = (typeof SYSTEMS)[number];

/** "*" is unfinished, and the last three are forfeits. */
export type Result = (typeof RESULTS)[number];

/** The points of a bye that an entrant asks for. null takes it back. */
export type Bye = (typeof BYES)[number];

export interface TournamentOptions {
  name?: string | undefined;
  /** The default is a Swiss, by FIDE's Dutch system. */
  system?: System | undefined;
  /** A Swiss needs this. */
  rounds?: number | undefined;
  /** By default a win is 1, a draw half a win, and the bye a win. */
  scoring?: Partial<Record<"win" | "draw" | "loss" | "absence" | "bye", number>> | undefined;
  /** FIDE's codes, such as "BH/C1,BH,SB". The default is the system's usual list. */
  tiebreaks?: string | undefined;
  /** The colour that was drawn by lot for the top seed in round 1. */
  blackFirst?: boolean | undefined;
  /** Seeds in the order of entry, and not by rating, title and name. */
  seedAsEntered?: boolean | undefined;
  /** A Swiss uses the Baku method. */
  accelerated?: boolean | undefined;
  /** Who goes through from a drawn game of a knockout. The default is a replay. */
  knockoutDraw?: (typeof KNOCKOUT_DRAWS)[number] | undefined;
}

/** Something to tell the organiser, about a call that has succeeded. */
export interface Warning {
  /** In English, such as "2 games have no result, and counted as drawn". */
  reason: string;
  /** The place in a report file, from 1, where it has one. */
  line?: number | undefined;
  column?: number | undefined;
}

export interface WarningOptions {
  onWarning?: ((warning: Warning) => void) | undefined;
}

export interface Entrant {
  /** Never changes. */
  number: number;
  /** FIDE's pairing number, which a later entry can change. */
  seed: number;
  name: string;
  title: string;
  /** 0 if unrated. */
  rating: number;
  withdrawn: boolean;
}

export interface Pairing {
  white: number;
  /** null if `white` has the bye. */
  black: number | null;
  result: Result;
}

export interface ProposedPairing extends Pairing {
  /** Why this opponent and this colour, in English. */
  reason: string;
}

export interface Standing {
  /** Shared by those who stay tied. */
  rank: number;
  number: number;
  name: string;
  points: number;
  /** By code, in the order of the list. NaN for one that needs ratings that are missing. */
  tiebreaks: Record<string, number>;
}
