/** A teacher's words and arrows for the tab's player, each for one position of one game. */
import { useEffect, useRef, useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { IconButton } from "../ui/Icon";
import { play } from "../ui/sound";
import { Store, useStore } from "../ui/store";
import { type Shape, writeShapes } from "./shapes";

interface Hint {
  fen: string;
  text: string;
  shapes: Shape[];
}

export const hintedGames = new Store<{ id: string; hints: Hint[] }[]>([]);

/** Hints whose position has been played on from. A takeback does not bring them back. */
const spent = new WeakSet<Hint>();

/** The hint for the position that is `shown`, in a game that has reached the `latest`. */
export function useHint(game: string, latest: string, shown: string) {
  const given = useStore(hintedGames).find(({ id }) => id === game)?.hints ?? [];
  const before = useRef(latest);
  if (before.current !== latest)
    for (const hint of given) if (hint.fen === before.current) spent.add(hint);
  before.current = latest;
  return given.find((hint) => hint.fen === shown && !spent.has(hint));
}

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
