/** Drawing on the board: with the right button at any time, and in every way while a pen is held. */
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { announce } from "../ui/messages";
import { Store, useLatest, useStore } from "../ui/store";
import { shapeWords } from "./ShapeLayer";
import { type Shape, SHAPE_COLORS, type ShapeColor, toggled } from "./shapes";
import { useGesture } from "./useGesture";

/** The colour that DrawTools has chosen, or null while the board moves pieces. */
export const pen = new Store<ShapeColor | null>(null);

/** Lichess's keys: Shift or Ctrl for red, Alt for blue, and both for yellow. */
function colorByKeys({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent) {
  const index = Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey);
  return index > 0 ? SHAPE_COLORS[index] : undefined;
}

export function useDrawing(fen: string, shapes: Shape[], onShapes?: (shapes: Shape[]) => void) {
  const chosen = useStore(pen);
  const held = onShapes ? chosen : null;
  const gesture = useGesture();
  /** The circle where a drag began, or where the keyboard's first press was. */
  const [begun, setBegun] = useState<Shape & { byKey?: boolean }>();
  const stop = useLatest(() => {
    gesture.stop();
    setBegun(undefined);
  });
  useLayoutEffect(() => stop.current(), [fen, held, stop]);

  const draw = useLatest((shape: Shape) => {
    const after = toggled(shapes, shape);
    announce(after.includes(shape) ? shapeWords(shape) : t("chess-shape-removed"));
    onShapes?.(after);
  });
  const press = (from: string, event: PointerEvent) => {
    const color = colorByKeys(event) ?? held ?? "green";
    setBegun({ from, to: from, color });
    gesture.follow(event, (end) => {
      const to = end ? end.over : from;
      if (to) draw.current({ from, to, color });
    });
  };
  const key = (square: string, color: ShapeColor) => {
    setBegun(begun?.byKey ? undefined : { from: square, to: square, color, byKey: true });
    if (begun?.byKey) draw.current({ from: begun.from, to: square, color });
    else announce(t("chess-shape-begun", { square }));
  };

  const over = gesture.pointer?.over;
  return {
    draft: begun && over ? { ...begun, to: over } : begun?.byKey ? begun : undefined,
    press: onShapes && press,
    /** While a pen is held, these take the place of the hand's. */
    handlers:
      held &&
      ((square: string) =>
        gesture.handlers(
          (event) => press(square, event),
          () => key(square, held),
        )),
  };
}
