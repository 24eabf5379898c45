import { usePresenting } from "../../lessons/presenting";
import { useAnswer } from "../../net/useAnswer";
import { stored } from "../../ui/store";
import type { Current } from "../notebook/current";
import { pathTo } from "../notebook/tree";
import { questionOf } from "./question";
import type { Evaluation } from "./types";

export const LINES = 3;

/** Enough history for the analyst to see any repetition that matters. */
const PLIES_SENT = 100;

const evaluating = stored("evaluate", true);
const evaluatingInClass = stored("evaluate-in-class", false);

/** A study or a followed board is often on a projector, where an arrow gives the answer away. */
export function useSwitch({ chapter }: Current) {
  return usePresenting() || chapter ? evaluatingInClass : evaluating;
}

/** A brief search of each position, and a longer one of a position that stays on the board. */
export function useEvaluation({ tree, at }: Current, wanted: boolean) {
  const asked = { ...questionOf(tree, pathTo(tree, at).slice(-PLIES_SENT)), lines: LINES };
  const brief = useAnswer<Evaluation>(
    "/chess/analysis",
    wanted ? { ...asked, time: 120 } : null,
    100,
  );
  const worthMore = wanted && brief.fresh && !brief.error && !!brief.value?.lines.length;
  const longer = useAnswer<Evaluation>(
    "/chess/analysis",
    worthMore ? { ...asked, time: 1500 } : null,
    400,
  );
  return worthMore && longer.fresh && !longer.error ? longer : brief;
}
