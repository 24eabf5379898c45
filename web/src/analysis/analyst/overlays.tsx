/** What the analyst draws on and beside the board. */
import { Figure, middle } from "../../chess/ShapeLayer";
import type { Color, LastMove } from "../../chess/types";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/forms";
import type { Finding, Score } from "./types";
import { figure, MARKS, outlook } from "./words";

export function EvaluationBar({ score, bottom }: { score?: Score; bottom: Color }) {
  const chance = score?.chance ?? 50;
  return (
    <div
      class={classes("evaluation", bottom === "b" && "flipped")}
      role="meter"
      aria-label={t("analyst-evaluation")}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={chance}
      aria-valuetext={score ? `${outlook(score)}, ${figure(score)}` : t("analyst-unknown")}
    >
      <div style={{ flexBasis: `${chance}%` }} />
    </div>
  );
}

function Badge({ finding, square, bottom }: { finding: Finding; square: string; bottom: Color }) {
  const [x, y] = middle(square, bottom);
  return (
    <g class={finding} transform={`translate(${Math.min(x + 4, 77.6)} ${Math.max(y - 4, 2.4)})`}>
      <circle r={2.1} />
      <text y={0.85}>{MARKS[finding]}</text>
    </g>
  );
}

interface Props {
  best?: LastMove;
  finding?: Finding;
  /** Where the last move went. */
  square?: string | null;
  bottom: Color;
}

export function BoardMarks({ best, finding, square, bottom }: Props) {
  return (
    <svg class="board-marks" viewBox="0 0 80 80" aria-hidden="true">
      {best?.to && (
        <Figure
          shape={{ from: best.from ?? best.to, to: best.to, color: "green" }}
          bottom={bottom}
        />
      )}
      {finding && square && <Badge finding={finding} square={square} bottom={bottom} />}
    </svg>
  );
}
