/** A child counts out their roll, and taps the square. The answer is in the roll that the server sent. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { Check, classes } from "../ui/forms";
import { announce } from "../ui/messages";
import { stored, useStore } from "../ui/store";
import { followArrow, Outline, squareUnder } from "./cursor";
import type { Grid } from "./geometry";
import type { Roll } from "./types";

const TRIES_BEFORE_HELP = 2;

export const counting = stored("counting", false);

export function CountingChoice() {
  const on = useStore(counting);
  return <Check label={t("snakes-counting")} value={on} onChange={(now) => counting.set(now)} />;
}

/** Where the roll itself leads, before any ladder, snake or effect. */
export function walkOf({ steps }: Roll) {
  const others = steps.findIndex(({ type }) => type !== "walk" && type !== "bounce");
  const walked = others < 0 ? steps : steps.slice(0, others);
  const [first, last] = [walked[0], walked.at(-1)];
  return first && last?.to
    ? { from: first.from, to: last.to, turns: walked.length > 1 }
    : undefined;
}

/** The state of counting `roll`, or undefined while there is none to count. */
export function useCount(roll: Roll | undefined, name: string, onDone: () => void) {
  const [tried, setTried] = useState<{ roll?: Roll; squares: number[] }>({ squares: [] });
  const walk = roll && walkOf(roll);
  const misses = tried.roll === roll ? tried.squares : [];
  const wrong = misses.at(-1);
  const task =
    walk &&
    (wrong
      ? t("snakes-count-again", { square: wrong, roll: roll.roll })
      : t("snakes-count-from", { name, roll: roll.roll, square: walk.from }));
  const words = walk?.turns ? `${task ?? ""} ${t("snakes-count-back")}` : task;
  useEffect(() => {
    if (words) announce(words);
  }, [words, misses.length]);
  if (!walk) return undefined;
  return {
    from: walk.from,
    wrong,
    words,
    help: misses.length >= TRIES_BEFORE_HELP ? onDone : undefined,
    answer: (square: number) => {
      if (square === walk.to) onDone();
      // A child may well touch their token to begin.
      else if (square !== walk.from) setTried({ roll, squares: [...misses, square] });
    },
  };
}

interface FieldProps {
  grid: Grid;
  count: ReturnType<typeof useCount>;
  /** Draws the board, with these marks on it. */
  children: (marks: ComponentChildren) => ComponentChildren;
}

/** Holds the board, and takes the answers while a roll is being counted. */
export function CountingField({ grid, count, children }: FieldProps) {
  const area = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const from = count?.from;
  useLayoutEffect(() => {
    const [field, before] = [area.current, document.activeElement];
    if (from === undefined) return;
    setCursor(from);
    if (!before?.matches("input[type=text], input:not([type])")) field?.focus();
    return () => {
      if (document.activeElement === field && before instanceof HTMLElement)
        before.focus({ preventScroll: true });
    };
  }, [from]);

  const tap = (event: MouseEvent) => {
    const square = squareUnder(grid, event);
    if (square) count?.answer(square);
  };
  const key = (event: KeyboardEvent) => {
    const next = followArrow(grid, cursor, event.key);
    if (next) setCursor(next);
    else if (event.key === "Enter" || event.key === " ") count?.answer(cursor);
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={area}
      class={classes("field-of-play", count && "counting")}
      role={count && "application"}
      aria-label={count && t("snakes-count-keys")}
      tabIndex={count ? 0 : -1}
      onClick={tap}
      onKeyDown={count && key}
    >
      {children(
        count && (
          <>
            <Outline grid={grid} square={count.wrong} kind="wrong" />
            <Outline grid={grid} square={cursor} />
          </>
        ),
      )}
    </div>
  );
}
