/** A teacher's words and arrows for the tab's player, each for one position of one game. */
import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { IconButton } from "../ui/Icon";
import { play } from "../ui/sound";
import { Store, useStore } from "../ui/store";
import { type Shape, writeShapes } from "./shapes";

interface Hint {
  game: string;
  fen: string;
  text: string;
  shapes: Shape[];
}

export const hints = new Store<Hint[]>([]);

export const useHint = (game: string, fen: string) =>
  useStore(hints).find((hint) => hint.game === game && hint.fen === fen);

export function HintNote({ hint }: { hint?: Hint }) {
  const content = hint && `${hint.text} ${writeShapes(hint.shapes)}`;
  // On a small phone, a long hint lies over the clock and the first rank.
  const [closed, setClosed] = useState(false);
  useEffect(() => {
    setClosed(false);
    if (content) play("notice");
  }, [content]);
  return (
    <div role="status" class="teacher-hint">
      {hint && !closed && (
        <p class="note row spread">
          <span>
          {hint.text
            ? rich("lesson-hint", { text: <bdi>{hint.text}</bdi> })
            : t("lesson-hint-drawn")}
          </span>
          <IconButton icon="close" label={t("close")} onClick={() => setClosed(true)} />
        </p>
      )}
    </div>
  );
}
