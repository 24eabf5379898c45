/** The editor's board: drag from square to square, tap one and then another, or use the keys. */
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { ARROWS } from "../ui/keys";
import { announce } from "../ui/messages";
import { Ladder, Snake } from "./art";
import { erased, type Tool, withEffect, withJump } from "./design";
import { CELL, centre, gridOf, squareAt } from "./geometry";
import { SnakesBoard } from "./SnakesBoard";
import type { Layout } from "./types";

interface Props {
  layout: Layout;
  tool: Tool;
  onChange: (layout: Layout) => void;
}

export function Canvas({ layout, tool, onChange }: Props) {
  const grid = gridOf(layout.size);
  const area = useRef<HTMLDivElement>(null);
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

  const under = ({ clientX, clientY }: PointerEvent) => {
    const matrix = area.current?.querySelector("svg")?.getScreenCTM()?.inverse();
    return squareAt(grid, new DOMPoint(clientX, clientY).matrixTransform(matrix));
  };
  const press = (event: PointerEvent) => {
    const square = under(event);
    setCursor(square);
    if (square !== null && event.button === 0) choose(square);
  };
  const release = (event: PointerEvent) => {
    const square = under(event);
    if (anchor !== null && square !== null && square !== anchor) choose(square);
  };
  const key = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (step) {
      const { x, y } = centre(grid, cursor ?? 1);
      const next = squareAt(grid, { x: x + step[0] * CELL, y: y + step[1] * CELL }) ?? cursor ?? 1;
      setCursor(next);
      announce(t("snakes-square", { square: next }));
    } else if (event.key === "Enter" || event.key === " ") choose(cursor ?? 1);
    else if (event.key === "Escape") setBegun(null);
    else return;
    event.preventDefault();
  };

  const outline = (square: number | null, kind?: "anchor") => {
    const { x, y } = centre(grid, square ?? 0);
    return (
      square && (
        <rect
          class={classes("cursor", kind)}
          x={x - 47}
          y={y - 47}
          width={94}
          height={94}
          rx={10}
        />
      )
    );
  };
  const Sketch = (cursor ?? 0) > (anchor ?? 0) ? Ladder : Snake;
  return (
    <div
      ref={area}
      class="field-of-play canvas"
      role="application"
      aria-label={t("snakes-canvas")}
      tabIndex={0}
      onFocus={() => setCursor((now) => now ?? 1)}
      onPointerDown={press}
      onPointerMove={(event) => setCursor(under(event))}
      onPointerUp={release}
      onPointerLeave={() => setCursor(null)}
      onKeyDown={key}
    >
      <SnakesBoard layout={layout}>
        {outline(cursor)}
        {outline(anchor, "anchor")}
        {anchor !== null && cursor !== null && anchor !== cursor && (
          <g opacity={0.7}>
            <Sketch grid={grid} jump={[anchor, cursor]} />
          </g>
        )}
      </SnakesBoard>
    </div>
  );
}
