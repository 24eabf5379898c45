/** All that the computer adds to the analysis board, as parts for the board to place. */
import type { Color } from "../../chess/types";
import { server } from "../../net/socket";
import { useStore } from "../../ui/store";
import type { Current } from "../notebook/current";
import { isOwnRunningGame, isRunningTournamentGame } from "../notebook/source";
import { nodeAt } from "../notebook/tree";
import { BestLines } from "./BestLines";
import { BoardMarks, EvaluationBar } from "./overlays";
import { useReview } from "./review";
import { ReviewView } from "./ReviewView";
import type { Finding } from "./types";
import { useEvaluation, useSwitch } from "./useEvaluation";
import { findingsOf } from "./words";

/** Null where the host allows no analysis, and in a running game of the player's or a tournament's. */
export function useAnalyst(now: Current, bottom: Color) {
  const offered =
    !!useStore(server)?.analyst && !isOwnRunningGame(now) && !isRunningTournamentGame(now);
  const on = useStore(useSwitch(now)) && offered;
  const answer = useEvaluation(now, on);
  const review = useReview(now);
  if (!offered) return null;

  const findings = new Map<number, Finding>();
  review.found.forEach((found, ply) => {
    const [finding] = findingsOf(found);
    if (finding) findings.set(review.path[ply] ?? 0, finding);
  });
  const here = review.found[review.path.indexOf(now.at)];
  const evaluated = on && answer.fresh && !answer.error ? answer.value : undefined;
  return {
    findings,
    overlays: (
      <>
        {on && <EvaluationBar score={evaluated ?? here ?? answer.value} bottom={bottom} />}
        <BoardMarks
          best={evaluated?.lines[0]?.moves[0]}
          finding={findings.get(now.at)}
          square={nodeAt(now.tree, now.at).to}
          bottom={bottom}
        />
      </>
    ),
    panel: (
      <div class="pane analyst">
        <BestLines now={now} answer={answer} />
        <ReviewView now={now} review={review} />
      </div>
    ),
  };
}
