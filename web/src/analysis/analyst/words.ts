/** Scores, lines and verdicts, for the eye and for the ear. */
import { t } from "../../i18n/messages";
import type { Finding, Reviewed, Score } from "./types";

export const MARKS: Record<Finding, string> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  "missed-mate": "M1",
};

/** What a review has against a move. The first is the one to mark it with. */
export const findingsOf = (found?: Reviewed): Finding[] => [
  ...(found?.missed_mate ? (["missed-mate"] as const) : []),
  ...(found?.verdict ? [found.verdict] : []),
];

const pawns = (cp: number) => (Math.abs(cp) / 100).toFixed(1);

export function figure({ cp, mate }: Score): string {
  if (mate === 0) return cp > 0 ? "1–0" : "0–1";
  const sign = cp > 0 ? "+" : "−";
  if (mate !== null) return `${sign}M${Math.abs(mate)}`;
  return pawns(cp) === "0.0" ? "0.0" : sign + pawns(cp);
}

export function outlook({ cp, mate }: Score): string {
  const color = cp > 0 ? "w" : "b";
  if (mate === 0) return t("analyst-won", { color });
  if (mate !== null) return t("analyst-wins-in", { color, moves: Math.abs(mate) });
  const lead = Math.abs(cp);
  if (lead < 40) return t("analyst-level");
  return t(`analyst-${lead < 120 ? "edge" : lead < 350 ? "better" : "winning"}`, { color });
}
