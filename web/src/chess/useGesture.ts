/** Presses and drags on the board and beside it, by mouse, touch or keyboard. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const DRAG_AFTER = 5;
const SAME_GESTURE = 300;

export interface Pointer {
  x: number;
  y: number;
  /** The square under it. */
  over?: string;
}

function pointerOf({ clientX: x, clientY: y }: PointerEvent): Pointer {
  const cell = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-cell]");
  return { x, y, over: cell?.dataset.cell };
}

export function useGesture() {
  const [pointer, setPointer] = useState<Pointer | null>(null);
  const pressedAt = useRef(-Infinity);
  const listeners = useRef<AbortController>();
  useLayoutEffect(() => () => listeners.current?.abort(), []);

  const stop = () => {
    listeners.current?.abort();
    setPointer(null);
  };

  /** Follows a press to its release. `onRelease` gets null if it never became a drag. */
  const follow = (start: PointerEvent, onRelease: (end: Pointer | null) => void) => {
    let moved = false;
    const move = (event: PointerEvent) => {
      moved ||=
        Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_AFTER;
      if (moved) setPointer(pointerOf(event));
    };
    const release = (event: PointerEvent) => {
      stop();
      onRelease(moved ? pointerOf(event) : null);
    };
    stop();
    const { signal } = (listeners.current = new AbortController());
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", stop, { signal });
  };

  /** A button's handlers. Keyboards and screen readers click without a pointer: that is `onKey`. */
  const handlers = (onPress: (event: PointerEvent) => void, onKey: () => void) => ({
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      pressedAt.current = event.timeStamp;
      onPress(event);
    },
    // The mouse leaves the focus on the page, where the arrow keys step through the moves.
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      if (document.activeElement?.matches("input, textarea, [data-cell]"))
        (document.activeElement as HTMLElement).blur();
    },
    onClick(event: MouseEvent) {
      if (event.detail === 0 && event.timeStamp - pressedAt.current >= SAME_GESTURE) onKey();
    },
  });

  return { pointer, follow, stop, handlers };
}
