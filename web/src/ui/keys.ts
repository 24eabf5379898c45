import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./store";

/** Such as "Home", "f" or "Ctrl+Shift+z". Ctrl stands for a Mac's Command key too. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toLowerCase() : key;
  // Keyboards for other alphabets have their shortcuts in the Latin letters' places.
  const latin = /^[ -~]+$/.test(name) ? name : code.replace(/^Key/, "").toLowerCase();
  if (!ctrlKey && !metaKey) return latin;
  return `Ctrl+${shiftKey ? "Shift+" : ""}${latin}`;
}

/** The elements that have their own use for a key. */
function ownersOf(name: string): string {
  /* eslint-disable page/no-loose-text -- selectors */
  if (name.startsWith("Ctrl+")) return 'input:not([type="radio"], [type="checkbox"]), textarea';
  return `input, textarea, select${name === " " ? ", button, summary" : ""}`;
  /* eslint-enable page/no-loose-text */
}

/** Shortcuts for the whole screen, by the key's name. They yield to fields and dialogs. */
export function useKeys(keys: Record<string, (() => void) | undefined>) {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const name = nameOf(event);
      const act = latest.current[name];
      if (!act || event.defaultPrevented || event.altKey) return;
      // A dialog loses the focus when its button is disabled.
      if (document.querySelector("dialog[open]")) return;
      if (event.target instanceof Element && event.target.closest(ownersOf(name))) return;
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
