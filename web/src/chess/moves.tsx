/** Parts around a list of moves, shared by games and the analysis board. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import type { Sound } from "../ui/sound";

export const soundOf = (san: string): Sound =>
  /[+#]/.test(san) ? "check" : san.includes("x") ? "capture" : "move";

/** A step is undefined where there is nowhere to go. */
interface StepperProps {
  first?: () => void;
  back?: () => void;
  next?: () => void;
  last?: () => void;
  flip: () => void;
  /** More buttons for the row. */
  children?: ComponentChildren;
}

export function Stepper({ first, back, next, last, flip, children }: StepperProps) {
  useKeys({ Home: first, ArrowLeft: back, ArrowRight: next, End: last, f: flip });
  return (
    <div class="stepper" dir="ltr">
      <IconButton icon="flip" label={t("chess-flip")} onClick={flip} />
      <IconButton
        icon="first"
        label={t("chess-first-position")}
        onClick={first}
        disabled={!first}
      />
      <IconButton icon="back" label={t("chess-previous-move")} onClick={back} disabled={!back} />
      <IconButton icon="next" label={t("chess-next-move")} onClick={next} disabled={!next} />
      <IconButton icon="last" label={t("chess-last-position")} onClick={last} disabled={!last} />
      {children}
    </div>
  );
}

/** A field for typed moves. Its text stays, to be corrected, unless `onMove` gives true. */
export function MoveBox({ onMove }: { onMove: (move: string) => Promise<boolean> }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useKeys({ m: () => field.current?.focus() });
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    if (await onMove(text.trim())) setText((now) => (now === text ? "" : now));
    else field.current?.select();
  };
  return (
    <form class="move-box" onSubmit={(event) => void submit(event)}>
      <input
        ref={field}
        dir="ltr"
        aria-label={t("chess-type-move")}
        placeholder={t("chess-type-move-example")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={24}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") currentTarget.blur();
        }}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}

/** A ref for a scrolling list, which keeps its current move in view without moving the page. */
export function useCurrentInView(current: unknown) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>('[aria-current="true"]');
    box?.scrollTo(
      move ? move.offsetLeft - (box.clientWidth - move.offsetWidth) / 2 : 0,
      move ? move.offsetTop - (box.clientHeight - move.offsetHeight) / 2 : 0,
    );
  }, [current]);
  return list;
}
