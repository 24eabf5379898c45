import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n/messages";
import { Ladder, Snake, STAR } from "./art";
import { CELL, centre, gridOf, type Point } from "./geometry";
import type { Effect, Layout } from "./types";

const TINTS = 5;

function effectWords({ name, square, amount }: Effect): string {
  const count = Math.abs(amount);
  if (name === "move")
    return t(amount > 0 ? "snakes-effect-forward" : "snakes-effect-back", { square, count });
  if (name === "miss") return t("snakes-effect-miss", { square, count });
  return name === "again"
    ? t("snakes-effect-again", { square })
    : t("snakes-effect-other", { square, name });
}

export function EffectSign({ effect: { name, amount } }: { effect: Effect }) {
  const text = name === "move" ? (amount > 0 ? `+${amount}` : `−${-amount}`) : "?";
  const icon = { miss: "M-7-11v22M7-11v22", again: "M12 4A13 13 0 1 1 10-8l3 4M14-14v10H4" }[name];
  return (
    <g class={name === "miss" || amount < 0 ? "sign bad" : "sign"}>
      <circle r={26} />
      {icon ? <path d={icon} /> : <text y={9}>{text}</text>}
    </g>
  );
}

function Scenery({ layout, plain }: { layout: Layout; plain?: boolean }) {
  const grid = gridOf(layout.size);
  const squares = Array.from({ length: layout.size }, (_, index) => ({
    number: index + 1,
    ...centre(grid, index + 1),
  }));
  // A coloured tile's thick stroke fills the rest of its square.
  const half = plain ? CELL / 2 : 41;
  const tile = ({ x, y }: Point) =>
    `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
  const tiles = (tint: number) =>
    squares
      .filter(({ x, y }) => (Math.floor(x / CELL) + 2 * Math.floor(y / CELL)) % TINTS === tint)
      .map(tile)
      .join("");
  const [start, goal] = [centre(grid, 0), centre(grid, layout.size)];
  // An arrow marks where the way turns up to the next row.
  const turns = squares
    .filter(({ number }) => number % grid.columns === 0 && number < layout.size)
    .map(({ x, y }) => `M${x + 18} ${y - 26}l11-14 11 14z`);
  return (
    <g>
      {Array.from({ length: TINTS }, (_, tint) => (
        <path key={tint} class={`tiles tint-${tint}`} d={tiles(tint)} />
      ))}
      <path class="tiles goal" d={tile(goal)} />
      {layout.ladders.map((jump) => (
        <Ladder key={jump[0]} grid={grid} jump={jump} />
      ))}
      {layout.snakes.map((jump, index) => (
        <Snake key={jump[0]} grid={grid} jump={jump} look={index} />
      ))}
      <path
        class="prize"
        d={STAR}
        transform={`translate(${goal.x + 4} ${goal.y + 12}) scale(.9)`}
      />
      <path class="turning" d={turns.join("")} />
      <path class="way" d={`M${start.x} ${start.y + 14}v-30m-12 12l12-12 12 12`} />
      {layout.effects.map((effect) => {
        const { x, y } = centre(grid, effect.square);
        return (
          <g key={effect.square} transform={`translate(${x + 8} ${y + 12})`}>
            <EffectSign effect={effect} />
          </g>
        );
      })}
      <g class="numbers">
        {squares.map(({ number, x, y }) => (
          <text key={number} x={x - 41} y={y - 21}>
            {number}
          </text>
        ))}
      </g>
    </g>
  );
}

function description({ size, ladders, snakes, effects }: Layout): string {
  return [
    t("snakes-board-of", { size }),
    ...ladders.map(([from, to]) => t("snakes-ladder", { from, to })),
    ...snakes.map(([from, to]) => t("snakes-snake", { from, to })),
    ...effects.map(effectWords),
  ].join(" ");
}

const MARGIN = 10;

interface Props {
  layout: Layout;
  /** With ruled squares, for paper. */
  plain?: boolean;
  /** Drawn over the board, in its units. */
  children?: ComponentChildren;
}

export function SnakesBoard({ layout, plain, children }: Props) {
  // Tokens move on every frame, and each view from the server brings an equal board.
  const key = JSON.stringify(layout);
  const [scenery, label] = useMemo(() => {
    const steady = JSON.parse(key) as Layout;
    return [<Scenery layout={steady} plain={plain} />, description(steady)];
  }, [key, plain]);
  const { width, height } = gridOf(layout.size);
  return (
    <svg
      class="snakes-board"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      role="img"
      direction="ltr"
      aria-label={label}
    >
      {scenery}
      {children}
    </svg>
  );
}

/** For the element around a board, which the style sheet fits to the window by its shape. */
export function shapeOf(layout: Layout) {
  const { width, height } = gridOf(layout.size);
  return { "--shape": (width + 2 * MARGIN) / (height + 2 * MARGIN) };
}
