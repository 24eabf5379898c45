/** All that the computer adds to the analysis board, as parts for the board to place. */
import type { Study } from "../analysis/study";
import { nodeAt } from "../analysis/tree";
import type { Color } from "../chess/types";
import { server } from "../net/socket";
import { useStore } from "../ui/store";
import { BestLines } from "./BestLines";
import { BoardMarks, EvaluationBar } from "./overlays";
import { useReview } from "./review";
import { Mark, ReviewView } from "./ReviewView";
import { evaluating, useEvaluation } from "./useEvaluation";
import { VERDICTS } from "./words";

/** Null where the host allows no analysis. */
export function useAnalyst(now: Study, bottom: Color, onGo: (id: number) => void) {
  const offered = !!useStore(server)?.analyst;
  const on = useStore(evaluating) && offered;
  const answer = useEvaluation(now, on);
  const review = useReview(now.tree);
  if (!offered) return null;

  const reviewed = new Map(review.found.map((found, ply) => [review.path[ply], found]));
  const here = reviewed.get(now.at);
  const current = on && answer.fresh && !answer.error ? answer.value : undefined;
  return {
    overlays: (
      <>
        {on && <EvaluationBar score={current ?? here ?? answer.value} bottom={bottom} />}
        <BoardMarks
          best={current?.lines[0]?.moves[0]}
          verdict={here?.verdict}
          square={nodeAt(now.tree, now.at).to}
          bottom={bottom}
        />
      </>
    ),
    panel: (
      <div class="analyst">
        <BestLines now={now} answer={answer} />
        <ReviewView now={now} review={review} onGo={onGo} />
      </div>
    ),
    markOf: (id: number) => {
      const verdict = reviewed.get(id)?.verdict;
      return (
        verdict && (
          <>
            <Mark verdict={verdict} />
            <span class="unseen">, {VERDICTS[verdict].one}</span>
          </>
        )
      );
    },
  };
}
