/** A study's name and chapters: a list where there is room, and otherwise a menu. */
import type { ComponentChildren } from "preact";
import { useCurrentInView } from "../../chess/moves";
import { t } from "../../i18n/messages";
import { chapterName } from "../../studies/api";
import type { Study } from "../../studies/types";
import { IconButton } from "../../ui/Icon";
import { ARROWS, useKeys } from "../../ui/keys";

interface Props {
  study: Study;
  shown?: string;
  onChoose: (chapter: string) => void;
  /** The state of saving. */
  children: ComponentChildren;
}

export function ChapterList({ study: { name, chapters }, shown, onChoose, children }: Props) {
  const index = chapters.findIndex(({ id }) => id === shown);
  const list = useCurrentInView(index);
  const going = (to: number) => {
    const chapter = chapters[to];
    return chapter && (() => onChoose(chapter.id));
  };
  const [previous, next] = [going(index - 1), going(index + 1)];
  useKeys({ p: previous, n: next });
  const steer = (event: KeyboardEvent) => {
    const by = ARROWS[event.key]?.[1];
    if (!by) return;
    event.preventDefault();
    going(index + by)?.();
    list.current?.querySelectorAll("button")[index + by]?.focus();
  };
  return (
    <div class="chapters">
      <div class="row">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <IconButton
          icon="back"
          label={t("study-previous")}
          disabled={!previous}
          onClick={previous}
        />
        <select
          aria-label={t("study-chapter")}
          value={shown}
          onChange={({ currentTarget }) => onChoose(currentTarget.value)}
        >
          {chapters.map((one, at) => (
            <option key={one.id} dir="auto" value={one.id}>
              {chapterName(one, at)}
            </option>
          ))}
        </select>
        <IconButton icon="next" label={t("study-next")} disabled={!next} onClick={next} />
        {children}
      </div>
      <div ref={list} class="chapter-list" role="group" aria-label={t("study-chapters")}>
        {chapters.map((one, at) => (
          <button
            key={one.id}
            tabIndex={at === index ? 0 : -1}
            onKeyDown={steer}
            aria-current={at === index}
            onClick={going(at)}
          >
            <span class="muted small">{at + 1}</span> <bdi>{chapterName(one, at)}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}
