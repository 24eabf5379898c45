import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./store";

/** Shortcuts for the whole screen, by `KeyboardEvent.key`. They yield to fields and dialogs. */
export function useKeys(keys: Record<string, (() => void) | undefined>) {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const act = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const owners = `input, textarea, select, dialog${event.key === " " ? ", button, summary" : ""}`;
      if (event.target instanceof Element && event.target.closest(owners)) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [latest]);
}

/** Where an arrow key leads in a grid, as [columns right, rows down]. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
