import { t } from "../i18n/messages";

const ANY_START = ["standard", "chess960"];
const USUAL_START = [
  "antichess",
  "atomic",
  "crazyhouse",
  "horde",
  "kingOfTheHill",
  "racingKings",
  "threeCheck",
];

/** Throws for a challenge that the Lichess API cannot show, and that a bot would never answer. */
export function checkPlayable(variant: string, fen: string) {
  if (ANY_START.includes(variant)) return;
  if (!USUAL_START.includes(variant)) throw new Error(t("chess-bots-own-variant"));
  if (fen) throw new Error(t("chess-bots-own-start"));
}
