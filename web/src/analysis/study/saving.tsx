/** How the saving of a study stands. */
import { t } from "../../i18n/messages";
import { isPassing } from "../../net/api";
import { useOverdue } from "../../net/useAnswer";
import { chapterName } from "../../studies/api";
import type { Study } from "../../studies/types";
import { classes } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { report } from "../../ui/messages";
import { useStore } from "../../ui/store";
import { explain } from "../../ui/words";
import { opened, outcome, saved } from "./copies";

function nameIn(study: Study | undefined, id: string) {
  const index = study?.chapters.findIndex((one) => one.id === id) ?? -1;
  return chapterName(study?.chapters[index] ?? { name: "" }, index);
}

export function Outcome({ id, study }: { id: string; study?: Study }) {
  const now = useStore(outcome);
  if (now?.study !== id) return null;
  return (
    <p class="note row spread">
      {now.merged ? t("study-merged", { name: nameIn(study, now.merged) }) : t("study-rescued")}
      <IconButton icon="close" label={t("close")} onClick={() => outcome.set(null)} />
    </p>
  );
}

/** A word for the state, and sentences for any trouble. */
export function useSaving(study: Study) {
  const copies = useStore(opened).filter(({ place }) => place.study === study.id);
  const unsaved = copies.filter((copy) => copy.unsaved);
  const refused = unsaved.filter(({ fault }) => fault && !isPassing(fault));
  const slow = useOverdue(unsaved.some(({ sending }) => sending));
  const waiting = slow || unsaved.some(({ fault }) => isPassing(fault));
  const failing = waiting || refused.length > 0;
  const word = failing ? "unsaved" : unsaved.length > 0 ? "saving" : "saved";
  const roomy = unsaved.every(({ drafted }) => drafted);
  return {
    state: (
      <span class={classes("tag save-state", failing && "failing")}>
        {t(`study-${study.can_edit ? word : "read-only"}`)}
      </span>
    ),
    notices: (
      <>
        {waiting && <p class="note">{t(roomy ? "study-waiting" : "study-waiting-no-room")}</p>}
        {refused.map(({ place: { chapter }, fault }) => (
          <p key={chapter} class="fault">
            {t("study-refused", { name: nameIn(study, chapter), reason: explain(fault) })}{" "}
            <button onClick={() => void saved(study.id).catch(report)}>{t("try-again")}</button>
          </p>
        ))}
        {!study.can_edit && copies.some(({ edited }) => edited) && (
          <p class="note">{t("study-exploring")}</p>
        )}
        <Outcome id={study.id} study={study} />
      </>
    ),
  };
}
