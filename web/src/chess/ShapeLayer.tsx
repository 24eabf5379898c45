/** Arrows and circles as SVG, on a board of 80 by 80. */
import { t } from "../i18n/messages";
import { FILES } from "./fen";
import type { Shape } from "./shapes";
import type { Color } from "./types";

export function middle(square: string, bottom: Color): [number, number] {
  const [x, y] = [10 * FILES.indexOf(square.charAt(0)) + 5, 85 - 10 * Number(square.charAt(1))];
  return bottom === "w" ? [x, y] : [80 - x, 80 - y];
}

export const shapeWords = ({ from, to, color }: Shape) =>
  from === to ? t("chess-circle", { color, square: to }) : t("chess-arrow", { color, from, to });

export function Figure({ shape: { from, to, color }, bottom }: { shape: Shape; bottom: Color }) {
  const [x, y] = middle(to, bottom);
  if (from === to) return <circle data-color={color} cx={x} cy={y} r={4.4} />;
  const [fromX, fromY] = middle(from, bottom);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const tail = 3 - Math.hypot(x - fromX, y - fromY);
  return (
    <path
      data-color={color}
      d={`M0 0l-3.6 2.4v-1.6H${tail}v-1.6H-3.6v-1.6z`}
      transform={`translate(${x} ${y}) rotate(${angle})`}
    />
  );
}

interface Props {
  shapes: Shape[];
  /** The one that is being drawn. */
  draft?: Shape;
  bottom: Color;
}

export function ShapeLayer({ shapes, draft, bottom }: Props) {
  if (shapes.length === 0 && !draft) return null;
  return (
    <svg class="shapes" viewBox="0 0 80 80">
      {shapes.map((shape) => (
        <g key={shape.from + shape.to} role="img" aria-label={shapeWords(shape)}>
          <Figure shape={shape} bottom={bottom} />
        </g>
      ))}
      {draft && (
        <g class="draft">
          <Figure shape={draft} bottom={bottom} />
        </g>
      )}
    </svg>
  );
}
