/** Arrows and circles, and their place in a PGN comment: [%csl Rd4] and [%cal Ge2e4,Bg1f3]. */

export const SHAPE_COLORS = ["green", "red", "blue", "yellow"] as const;

export type ShapeColor = (typeof SHAPE_COLORS)[number];

/** A circle has the same square twice. */
export interface Shape {
  from: string;
  to: string;
  color: ShapeColor;
}

const COMMAND = /\[%c(?:al|sl)\s([^[\]]*)\]/g;

const letterOf = (color: ShapeColor) => color.charAt(0).toUpperCase();
const isCircle = ({ from, to }: Shape) => from === to;

/** Reads a list such as "Ge2e4,Rd4", and skips what is no shape. Like Lichess, it takes any other
 * colour for blue. Of two shapes in one place, the later stands. */
export function readShapes(list: string): Shape[] {
  const shapes = new Map<string, Shape>();
  for (const item of list.split(/[\s,]+/)) {
    const [, letter, from, to = from] = /^([A-Z])([a-h][1-8])([a-h][1-8])?$/.exec(item) ?? [];
    const color = SHAPE_COLORS.find((one) => letterOf(one) === letter) ?? "blue";
    if (from && to) shapes.set(from + to, { from, to, color });
  }
  return [...shapes.values()];
}

export const writeShapes = (shapes: Shape[]) =>
  shapes.map(({ from, to, color }) => letterOf(color) + from + (to === from ? "" : to)).join();

export const shapesIn = (comment: string) =>
  readShapes(Array.from(comment.matchAll(COMMAND), ([, list]) => list).join());

export const withoutShapes = (comment: string) =>
  comment.replace(new RegExp(` ?${COMMAND.source}`, "g"), "").trim();

/** The comment with these shapes in place of those that it had. */
export function withShapes(comment: string, shapes: Shape[]): string {
  const command = (name: string, some: Shape[]) =>
    some.length > 0 ? `[%${name} ${writeShapes(some)}]` : "";
  const arrows = shapes.filter((shape) => !isCircle(shape));
  const commands = command("csl", shapes.filter(isCircle)) + command("cal", arrows);
  return [withoutShapes(comment), commands].filter(Boolean).join(" ");
}

/** Drawing a shape again removes it or, in another colour, replaces it. */
export function toggled(shapes: Shape[], drawn: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = shapes.filter((shape) => shape !== old);
  return old?.color === drawn.color ? others : [...others, drawn];
}
