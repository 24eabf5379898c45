import { numbered } from "../../chess/numbered";
import { t } from "../../i18n/messages";
import type { Answer } from "../../net/useAnswer";
import { classes } from "../../ui/forms";
import { Fault } from "../../ui/messages";
import { useStore } from "../../ui/store";
import type { Current } from "../notebook/current";
import { playMoves } from "../notebook/navigation";
import { nodeAt } from "../notebook/tree";
import type { Evaluation } from "./types";
import { LINES, useSwitch } from "./useEvaluation";
import { figure, outlook } from "./words";

/** The rows stay while the next position is judged, so that nothing jumps and no focus is lost. */
function Rows({ now, found }: { now: Current; found?: Evaluation }) {
  const { fen } = nodeAt(now.tree, now.at);
  return (
    <ol>
      {Array.from({ length: LINES }, (_, index) => {
        const line = found?.lines[index];
        const first = line?.moves[0];
        return (
          <li key={index}>
            <button
              aria-label={line ? undefined : t("analyst-no-line")}
              title={line && t("analyst-play", { move: first?.san ?? "" })}
              aria-disabled={!line}
              onClick={() => first && void playMoves(now.at, [first.move])}
            >
              {line && (
                <>
                  <b dir="ltr" class={classes("score", line.cp <= -5 && "black")}>
                    {figure(line)}
                  </b>{" "}
                  <span dir="ltr">{numbered(fen, line.moves)}</span>
                </>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function BestLines({ now, answer }: { now: Current; answer: Answer<Evaluation> }) {
  const evaluating = useSwitch(now);
  const on = useStore(evaluating);
  const { value, fresh, error } = answer;
  const shown = on && !error ? value : undefined;
  return (
    <section class="best" aria-label={t("analyst-best-lines")}>
      <div class="row">
        <div class="what">
          <h2>{shown ? outlook(shown) : t("analyst-evaluation")}</h2>
          <p class="muted small">
            {shown?.depth
              ? t("analyst-depth", { engine: shown.analyst, depth: shown.depth })
              : (shown?.analyst ?? t(on ? "analyst-thinking" : "analyst-off"))}
          </p>
        </div>
        <input
          type="checkbox"
          role="switch"
          aria-label={t("analyst-evaluate")}
          checked={on}
          onChange={() => evaluating.set(!on)}
        />
      </div>
      {on &&
        (error ? <Fault>{error}</Fault> : <Rows now={now} found={fresh ? value : undefined} />)}
    </section>
  );
}
