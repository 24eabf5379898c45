/** What the analyst draws on and beside the board. */
import { FILES } from "../../chess/fen";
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

/** A square's middle, on a board of 80 by 80. */
function middle(square: string, bottom: Color): [number, number] {
  const [x, y] = [10 * FILES.indexOf(square.charAt(0)) + 5, 85 - 10 * Number(square.charAt(1))];
  return bottom === "w" ? [x, y] : [80 - x, 80 - y];
}

function Arrow({ move: { from, to }, bottom }: { move: LastMove; bottom: Color }) {
  if (!to) return null;
  const [x, y] = middle(to, bottom);
  if (!from || from === to) return <circle class="drop" cx={x} cy={y} r={3.8} />;
  const [fromX, fromY] = middle(from, bottom);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const tail = 3 - Math.hypot(x - fromX, y - fromY);
  return (
    <path
      d={`M0 0l-3.6 2.4v-1.6H${tail}v-1.6H-3.6v-1.6z`}
      transform={`translate(${x} ${y}) rotate(${angle})`}
    />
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
      {best && <Arrow move={best} bottom={bottom} />}
      {finding && square && <Badge finding={finding} square={square} bottom={bottom} />}
    </svg>
  );
}
