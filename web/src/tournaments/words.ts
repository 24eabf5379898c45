import { KINDS } from "../game/kinds";
import { count } from "../ui/words";
import type { Brief, Bye, Pairing, Result, Summary, System, Tournament } from "./types";

export const SYSTEMS: Record<System, string> = {
  swiss: "Swiss",
  "round-robin": "Round robin",
  "double-round-robin": "Double round robin",
  knockout: "Knockout",
  arena: "Arena",
};

export const RESULTS: Record<Result, string> = {
  "1-0": "1–0",
  "1/2-1/2": "½–½",
  "0-1": "0–1",
  "+/-": "+/−",
  "-/+": "−/+",
  "-/-": "−/−",
};

export const BYES: Record<Bye, string> = {
  zero: "Bye for no points",
  half: "Half-point bye",
  full: "Full-point bye",
};

const TIEBREAKS: Record<string, string | undefined> = {
  BH: "Buchholz: the sum of the opponents' points",
  "BH/C1": "Buchholz without the lowest opponent",
  SB: "Sonneborn-Berger: the points of those beaten, and half of those drawn with",
  DE: "Direct encounter: the place in the games among those tied",
  WIN: "Rounds won",
  KS: "Koya: the points won against those who scored at least half",
  PERF: "Performance rating",
};

export const tiebreakCodes = ({ tiebreaks }: Brief) => tiebreaks.split(",").filter(Boolean);
export const tiebreakWords = (code: string) => TIEBREAKS[code];

/** "0", "½", "2½" or "2.25". */
export const pointsText = (points: number) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : String(Math.round(points * 100) / 100);

export const nameOf = (entrant?: { name: string | null }) => entrant?.name ?? "A former player";

/** Gives the function that names an entrant by number. */
export function namesIn({ entrants }: Tournament): (number: number) => string {
  const byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]));
  return (number) => nameOf(byNumber.get(number));
}

/** What the two sides of a board are called. */
export const sidesOf = ({ game }: Pick<Brief, "game">): [string, string] =>
  game === "chess" ? ["White", "Black"] : ["First", "Second"];

/** An arena numbers the boards of each round from 1, and its rounds overlap. So there a number
 * would send players to a board that is in use. */
export const numbersBoards = ({ system }: Pick<Brief, "system">) => system !== "arena";

export const isReplayed = ({ system, knockout_draw }: Brief, pairing: Pairing | null) =>
  system === "knockout" && knockout_draw === "replay" && pairing?.result === "1/2-1/2";

export function progress({ status, system, round, rounds }: Brief | Summary): string {
  if (status === "waiting") return "Not started";
  if (status === "over") return "Finished";
  if (system === "arena") return "Under way";
  return rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}

/** Such as "Swiss · Chess · 10+5 · Rated · 12 players". */
export function describeTournament(tournament: Brief | Summary): string {
  const { system, game, rated, size } = tournament;
  const kind = KINDS[game];
  const played = "options" in tournament ? kind?.describe(tournament.options) : kind?.title;
  return [SYSTEMS[system], played ?? game, rated && "Rated", count(size, "player")]
    .filter(Boolean)
    .join(" · ");
}

/** Whether someone new can still enter. */
export const takesEntries = ({ status, system }: Brief | Summary) =>
  status === "waiting" || (status === "active" && (system === "swiss" || system === "arena"));
