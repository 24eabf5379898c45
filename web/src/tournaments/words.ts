import { KINDS } from "../game/kinds";
import { collator, isolated, number } from "../i18n/formats";
import { type LabelId, t } from "../i18n/messages";
import type { Brief, Pairing, Result, Summary, System, Tournament } from "./types";

export const SYSTEMS: System[] = [
  "swiss",
  "round-robin",
  "double-round-robin",
  "knockout",
  "arena",
];

export const RESULTS: Record<Result, string> = {
  "1-0": "1–0",
  "1/2-1/2": "½–½",
  "0-1": "0–1",
  "+/-": "+/−",
  "-/+": "−/+",
  "-/-": "−/−",
};

const TIEBREAKS: Record<string, LabelId | undefined> = {
  BH: "tournament-tiebreak-buchholz",
  "BH/C1": "tournament-tiebreak-buchholz-cut",
  SB: "tournament-tiebreak-sonneborn-berger",
  DE: "tournament-tiebreak-direct",
  WIN: "tournament-tiebreak-wins",
  KS: "tournament-tiebreak-koya",
  PERF: "tournament-tiebreak-performance",
};

export const tiebreakCodes = ({ tiebreaks }: Brief) => tiebreaks.split(",").filter(Boolean);

export function tiebreakWords(code: string): string | undefined {
  const id = TIEBREAKS[code];
  return id && t(id);
}

/** "0", "½", "2½" or "2.25". */
export const pointsText = (points: number) =>
  points % 1 === 0.5
    ? isolated(`${Math.floor(points) || ""}½`)
    : number(Math.round(points * 100) / 100);

/** Orders names as the page's language does. */
export function byName(): (a: { name: string | null }, b: { name: string | null }) => number {
  const order = collator();
  return (a, b) => order.compare(nameOf(a), nameOf(b));
}

export const nameOf = (entrant?: { name: string | null }) => entrant?.name ?? t("former-player");

/** Gives the function that names an entrant by number. */
export function namesIn({ entrants }: Tournament): (number: number) => string {
  const byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]));
  return (number) => nameOf(byNumber.get(number));
}

/** What the two sides of a board are called. */
export const sidesOf = ({ game }: Pick<Brief, "game">): [string, string] =>
  game === "chess" ? [t("white"), t("black")] : [t("tournament-first"), t("tournament-second")];

/** An arena numbers the boards of each round from 1, and its rounds overlap. So there a number
 * would send players to a board that is in use. */
export const numbersBoards = ({ system }: Pick<Brief, "system">) => system !== "arena";

export const isReplayed = ({ system, knockout_draw }: Brief, pairing: Pairing | null) =>
  system === "knockout" && knockout_draw === "replay" && pairing?.result === "1/2-1/2";

export function progress({ status, system, round, rounds }: Brief | Summary): string {
  if (status === "waiting") return t("tournament-not-started");
  if (status === "over") return t("tournament-finished");
  if (system === "arena") return t("tournament-under-way");
  return rounds
    ? t("tournament-round-of", { round, rounds })
    : t("tournament-round-number", { round });
}

/** Such as "Swiss · Chess · 10+5 · Rated · 12 players". */
export function describeTournament(tournament: Brief | Summary): string {
  const { system, game, rated, size } = tournament;
  const kind = KINDS[game];
  const played = "options" in tournament ? kind?.describe(tournament.options) : kind?.title;
  return [
    t(`tournament-system-${system}`),
    played ?? game,
    rated && t("game-rated"),
    t("tournament-player-count", { count: size }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Whether someone new can still enter. */
export const takesEntries = ({ status, system }: Brief | Summary) =>
  status === "waiting" || (status === "active" && (system === "swiss" || system === "arena"));
