/** Pointing at a square of the board, with a finger or with the arrow keys. */
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { ARROWS } from "../ui/keys";
import { announce } from "../ui/messages";
import { CELL, centre, type Grid, squareAt } from "./geometry";

/** For an event of the element around a board. */
export function squareUnder(grid: Grid, { clientX, clientY, currentTarget }: MouseEvent) {
  const matrix = (currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
  return squareAt(grid, new DOMPoint(clientX, clientY).matrixTransform(matrix));
}

/** The square that an arrow key leads to, which is announced. Undefined for any other key. */
export function followArrow(grid: Grid, from: number, key: string): number | undefined {
  const step = ARROWS[key];
  if (!step) return undefined;
  const { x, y } = centre(grid, from);
  const square = from
    ? (squareAt(grid, { x: x + step[0] * CELL, y: y + step[1] * CELL }) ?? from)
    : 1;
  announce(t("snakes-square", { square }));
  return square;
}

export function Outline(props: { grid: Grid; square?: number | null; kind?: "anchor" | "wrong" }) {
  if (!props.square) return null;
  const { x, y } = centre(props.grid, props.square);
  return (
    <rect
      class={classes("cursor", props.kind)}
      x={x - 47}
      y={y - 47}
      width={94}
      height={94}
      rx={10}
    />
  );
}
