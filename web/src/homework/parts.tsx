/** What the screens of homework share. */
import { colorFromKey } from "../chess/fen";
import { t, type Translate } from "../i18n/messages";
import { translatedName } from "../studies/api";
import { classes } from "../ui/forms";
import type { Exercise, Result } from "./types";

/** Each result has a sign as well as a colour, for paper and for the colour-blind. */
const SIGNS: Record<Result, string> = {
  solved: "★",
  retried: "✓",
  hinted: "+",
  shown: "✕",
  started: "…",
  new: "·",
};

export const RESULTS = Object.keys(SIGNS) as Result[];

export const isFinished = (result: Result) => result !== "new" && result !== "started";
export const isSolved = (result: Result) => isFinished(result) && result !== "shown";

export const bottomOf = ({ side }: Exercise) => colorFromKey(side);

export const exerciseName = (name: string, index: number, words: Translate = t) =>
  translatedName(name, words) || words("homework-exercise", { number: index + 1 });

export const taskOf = ({ side, mate_in }: Exercise, words: Translate = t) =>
  mate_in
    ? words("homework-task-mate", { side, count: mate_in })
    : words("homework-task-move", { side });

export const Sign = ({ result }: { result: Result }) => (
  <span class={classes("result-sign", result)} aria-hidden="true">
    {SIGNS[result]}
  </span>
);
