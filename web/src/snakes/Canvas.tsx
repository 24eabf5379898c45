/** The editor's board: drag from square to square, tap one and then another, or use the keys. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { announce } from "../ui/messages";
import { Ladder, Snake } from "./art";
import { followArrow, Outline, squareUnder } from "./cursor";
import { erased, type Tool, withEffect, withJump } from "./design";
import { gridOf } from "./geometry";
import { SnakesBoard } from "./SnakesBoard";
import type { Layout } from "./types";

interface Props {
  layout: Layout;
  tool: Tool;
  onChange: (layout: Layout) => void;
}

export function Canvas({ layout, tool, onChange }: Props) {
  const grid = gridOf(layout.size);
  const [begun, setBegun] = useState<number | null>(null);
  const [pointed, setCursor] = useState<number | null>(null);
  const onBoard = (square: number | null) => (square && square <= layout.size ? square : null);
  const [anchor, cursor] = [tool === "jump" ? onBoard(begun) : null, onBoard(pointed)];

  const choose = (square: number) => {
    setBegun(tool === "jump" && anchor === null ? square : null);
    if (tool === "erase") onChange(erased(layout, square));
    else if (tool !== "jump") onChange(withEffect(layout, square, tool));
    else if (anchor === null) announce(t("snakes-jump-from", { square }));
    else if (anchor !== square) {
      onChange(withJump(layout, anchor, square));
      announce(
        t(square > anchor ? "snakes-ladder-added" : "snakes-snake-added", {
          from: anchor,
          to: square,
        }),
      );
    }
  };

  const press = (event: PointerEvent) => {
    const square = squareUnder(grid, event);
    setCursor(square);
    if (square !== null && event.button === 0) choose(square);
  };
  const release = (event: PointerEvent) => {
    const square = squareUnder(grid, event);
    if (anchor !== null && square !== null && square !== anchor) choose(square);
  };
  const key = (event: KeyboardEvent) => {
    const next = followArrow(grid, cursor ?? 1, event.key);
    if (next) setCursor(next);
    else if (event.key === "Enter" || event.key === " ") choose(cursor ?? 1);
    else if (event.key === "Escape") setBegun(null);
    else return;
    event.preventDefault();
  };

  const Sketch = (cursor ?? 0) > (anchor ?? 0) ? Ladder : Snake;
  return (
    <div
      class="field-of-play canvas"
      role="application"
      aria-label={t("snakes-canvas")}
      tabIndex={0}
      onFocus={() => setCursor((now) => now ?? 1)}
      onPointerDown={press}
      onPointerMove={(event) => setCursor(squareUnder(grid, event))}
      onPointerUp={release}
      onPointerLeave={() => setCursor(null)}
      onKeyDown={key}
    >
      <SnakesBoard layout={layout}>
        <Outline grid={grid} square={cursor} />
        <Outline grid={grid} square={anchor} kind="anchor" />
        {anchor !== null && cursor !== null && anchor !== cursor && (
          <g opacity={0.7}>
            <Sketch grid={grid} jump={[anchor, cursor]} />
          </g>
        )}
      </SnakesBoard>
    </div>
  );
}
