/** Puts games into a new study, or at the end of one of the player's, and opens it. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { Dialog } from "../ui/Dialog";
import { navigate } from "../ui/router";
import { cutName, studyUrl } from "./api";
import { useImport } from "./importing";
import { NameField } from "./NameField";
import { StudyChoice } from "./StudyChoice";

interface Props {
  title: string;
  /** The name that is offered for a new study. */
  name: string;
  note?: string;
  /** Opens the new chapters as exercises, as the study would show their solutions. */
  practise?: boolean;
  write: () => Promise<string>;
  onClose: () => void;
}

function Form({ name: offered, note, practise, write }: Props) {
  const [study, setStudy] = useState<string>();
  const [name, setName] = useState(cutName(offered));
  const { busy, run, progress } = useImport(study, ({ id, added }) =>
    navigate(
      practise ? `/homework/practise?study=${id}&chapters=${added.join()}` : studyUrl(id, added[0]),
    ),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => ({ pgn: await write(), name: study ? undefined : name.trim() }));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {note && <p class="note">{note}</p>}
      <StudyChoice own none={t("study-new")} value={study} onChange={(one) => setStudy(one?.id)} />
      {!study && <NameField value={name} onChange={setName} required />}
      {progress}
      <button class="primary" disabled={busy}>
        {t(practise ? "study-practise" : "save")}
      </button>
    </form>
  );
}

export function SaveDialog(props: Props) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {player.value ? <Form {...props} /> : <p>{t("study-sign-in")}</p>}
    </Dialog>
  );
}
