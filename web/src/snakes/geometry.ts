/** Where things are on a board of any size. A square is 100 units wide. */

export interface Point {
  x: number;
  y: number;
}

export const CELL = 100;

export interface Grid {
  size: number;
  columns: number;
  rows: number;
  width: number;
  /** With the lane under the squares, where tokens wait to start. */
  height: number;
  /** How much tokens are enlarged, so that they can be seen on a large board. */
  zoom: number;
}

export function gridOf(size: number): Grid {
  const least = Math.max(3, Math.ceil(Math.sqrt(size)));
  const columns = [least, least + 1].find((count) => size % count === 0) ?? least;
  const rows = Math.ceil(size / columns);
  const zoom = Math.max(1, columns / 12);
  return { size, columns, rows, zoom, width: columns * CELL, height: (rows + 0.8 * zoom) * CELL };
}

/** Rows run left to right and back again, from the bottom. */
export function centre({ columns, rows, zoom }: Grid, square: number): Point {
  if (square <= 0) return { x: CELL / 2, y: (rows + 0.42 * zoom) * CELL };
  const [row, along] = [Math.floor((square - 1) / columns), (square - 1) % columns];
  const column = row % 2 ? columns - 1 - along : along;
  return { x: (column + 0.5) * CELL, y: (rows - row - 0.5) * CELL };
}

export function squareAt({ columns, rows, size }: Grid, { x, y }: Point): number | null {
  const [column, row] = [Math.floor(x / CELL), rows - 1 - Math.floor(y / CELL)];
  const square = row * columns + (row % 2 ? columns - column : column + 1);
  return column >= 0 && column < columns && square >= 1 && square <= size ? square : null;
}

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** `point`, moved at right angles to the direction from `a` to `b`. */
export function aside(point: Point, a: Point, b: Point, by: number): Point {
  const scale = by / (distance(a, b) || 1);
  return { x: point.x - (b.y - a.y) * scale, y: point.y + (b.x - a.x) * scale };
}

/** A snake's spine, from 0 at its head to 1 at its tail. Tokens slide along the same curve. */
export function spine(grid: Grid, from: number, to: number): (share: number) => Point {
  const [head, tail] = [centre(grid, from), centre(grid, to)];
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / 125));
  const sway = Math.min(27, length / 8) * (from % 2 ? 1 : -1);
  return (share) =>
    aside(between(head, tail, share), head, tail, sway * Math.sin(share * bends * Math.PI));
}

export const pathThrough = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
