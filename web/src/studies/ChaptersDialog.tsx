/** Ordering, naming and deleting chapters. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { get, post, remove } from "../net/api";
import { useOverdue } from "../net/useAnswer";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button, IconButton } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { chapterName, chapterRoute, studyUrl } from "./api";
import { RenameForm } from "./RenameForm";
import type { StudyProps } from "./StudyDialog";
import type { Chapter, Study } from "./types";

export function ChaptersDialog(props: StudyProps & { shown?: string; onAdd: () => void }) {
  const { study, shown, onChange, saved, onDeleted, onAdd, onClose } = props;
  const { chapters } = study;
  const [chosen, setChosen] = useState(shown);
  const { error, busy, run } = useTask();
  const slow = useOverdue(busy);
  const index = chapters.findIndex(({ id }) => id === chosen);
  const chapter = chapters[index];
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.selectedIndex = index;
  });
  const reread = async () => onChange(await get<Study>(studyUrl(study.id)));

  const move = (by: number) => () =>
    run(async () => {
      const order = chapters.map(({ id }) => id);
      order.splice(index + by, 0, ...order.splice(index, 1));
      onChange(await post<Study>(studyUrl(study.id), { order }));
    });
  const rename = async ({ id }: Chapter, name: string) => {
    await saved();
    const route = chapterRoute(study.id, id);
    await post(route, { name, version: (await get<Chapter>(route)).version });
    await reread();
  };
  const erase = async (one: Chapter) => {
    const text = t("analysis-delete-warning", { name: chapterName(one, index) });
    if (!(await confirm({ title: t("study-delete-chapter-question"), text, yes: t("delete") })))
      return;
    run(async () => {
      await remove(chapterRoute(study.id, one.id));
      onDeleted(one.id);
      setChosen((chapters[index + 1] ?? chapters[index - 1])?.id);
      await reread();
    });
  };
  return (
    <Dialog title={t("study-chapters")} onClose={onClose}>
      <div class="row">
        <select
          ref={list}
          size={6}
          aria-label={t("study-chapters")}
          onChange={({ currentTarget }) => setChosen(chapters[currentTarget.selectedIndex]?.id)}
        >
          {chapters.map((one, at) => (
            <option key={one.id} dir="auto">
              {chapterName(one, at)}
            </option>
          ))}
        </select>
        <div class="chapter-order">
          <IconButton
            icon="raise"
            label={t("study-move-up")}
            disabled={index < 1}
            onClick={move(-1)}
          />
          <IconButton
            icon="raise"
            label={t("study-move-down")}
            disabled={!chapter || index === chapters.length - 1}
            onClick={move(1)}
          />
          <IconButton
            icon="trash"
            label={t("study-delete-chapter")}
            disabled={!chapter}
            onClick={() => chapter && void erase(chapter)}
          />
        </div>
      </div>
      {chapter && (
        <RenameForm key={chapter.id} name={chapter.name} save={(name) => rename(chapter, name)} />
      )}
      <Fault>{error}</Fault>
      {slow && <p class="note">{t("analysis-waiting")}</p>}
      <Button class="primary" icon="plus" label={t("study-add-chapter")} onClick={onAdd} />
    </Dialog>
  );
}
