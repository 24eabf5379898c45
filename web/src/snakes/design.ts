/** The board in the editor. The server judges whether it can be played. */
import { t } from "../i18n/messages";
import { load, stored } from "../ui/store";
import type { Layout } from "./types";

export const design = stored<Layout | null>("board", null);

/** False while the browser has no room for the board. */
export const isStored = (layout: Layout) =>
  JSON.stringify(load("board", null)) === JSON.stringify(layout);

/** The boards that a game can be played on, by name. */
export function boardChoices(own: Layout | null): [string, string][] {
  const boards: [string, string][] = [
    ["classic", t("snakes-board-classic")],
    ["small", t("snakes-board-small")],
  ];
  return own ? [...boards, ["own", t("snakes-board-own", { size: own.size })]] : boards;
}

export type Tool = "jump" | "again" | "miss" | "erase";

export function boardText({ size, ladders, snakes, effects }: Layout): string {
  const lines = [
    `size ${size}`,
    ...ladders.map(([from, to]) => `ladder ${from} ${to}`),
    ...snakes.map(([from, to]) => `snake ${from} ${to}`),
    ...effects.map(({ name, square, amount }) => `${name} ${square}${amount ? ` ${amount}` : ""}`),
  ];
  return `${lines.join("\n")}\n`;
}

/** Keeps what `wanted` accepts, given its square and where it leads. */
function filtered(layout: Layout, wanted: (from: number, to: number) => boolean): Layout {
  return {
    size: layout.size,
    ladders: layout.ladders.filter((jump) => wanted(...jump)),
    snakes: layout.snakes.filter((jump) => wanted(...jump)),
    effects: layout.effects.filter(({ square }) => wanted(square, square)),
  };
}

const vacated = (layout: Layout, square: number) => filtered(layout, (from) => from !== square);

export const erased = (layout: Layout, square: number) =>
  filtered(layout, (from, to) => from !== square && to !== square);

export const resized = (layout: Layout, size: number) =>
  filtered({ ...layout, size }, (from, to) => from < size && to <= size);

/** What resizing would remove, in words. Empty if nothing. */
export function lostBy(layout: Layout, size: number): string {
  const left = resized(layout, size);

  return (["snakes", "ladders", "effects"] as const)
    .flatMap((kind) => {
      const lost = layout[kind].length - left[kind].length;
      return lost > 0 ? t(`snakes-count-${kind}`, { count: lost }) : [];
    })
    .join(t("game-comma"));
}

export function withJump(layout: Layout, from: number, to: number): Layout {
  const rest = vacated(layout, from);
  const kind = to > from ? "ladders" : "snakes";
  return { ...rest, [kind]: [...rest[kind], [from, to]] };
}

export function withEffect(layout: Layout, square: number, name: "again" | "miss"): Layout {
  const rest = vacated(layout, square);
  return { ...rest, effects: [...rest.effects, { square, name, amount: name === "miss" ? 1 : 0 }] };
}
