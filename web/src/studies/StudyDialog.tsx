/** What can be done with a whole study: name, share, set as homework, copy and delete it. */
import { unmarked } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { post, remove } from "../net/api";
import { profile, useTaughtGroups } from "../net/me";
import { player } from "../net/players";
import { server } from "../net/socket";
import { useOverdue } from "../net/useAnswer";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Select, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";
import { Link, navigate } from "../ui/router";
import { Share } from "../ui/share";
import { useStore } from "../ui/store";
import { cutName, studyUrl, useAddition } from "./api";
import { RenameForm } from "./RenameForm";
import type { Study } from "./types";

export interface StudyProps {
  study: Study;
  onChange: (study: Study) => void;
  /** Settles once the server has every edit that was made on the board. */
  saved: () => Promise<void>;
  /** Tells of a chapter, or else the study, that has been deleted. */
  onDeleted: (chapter?: string) => void;
  onClose: () => void;
}

function SharingChoice({ study, onChange }: StudyProps) {
  const groups = useStore(profile)?.groups ?? [];
  const { busy, error, run } = useTask();
  const options: [string, string][] = [
    ["private", t("study-share-private")],
    ["link", t("study-share-link")],
    ...groups.map(({ id, name }): [string, string] => [id, t("study-share-group", { name })]),
  ];
  const value = study.group ?? study.sharing;
  if (!options.some(([one]) => one === value)) options.push([value, t("study-sharing-group")]);
  const share = (chosen: string) => {
    const toGroup = chosen !== "private" && chosen !== "link";
    const change = toGroup ? { sharing: "group", group: chosen } : { sharing: chosen };
    run(async () => onChange(await post<Study>(studyUrl(study.id), change)));
  };
  return (
    <fieldset disabled={busy}>
      <Select label={t("study-share")} options={options} value={value} onChange={share} />
      <Fault>{error}</Fault>
    </fieldset>
  );
}

export function StudyDialog(props: StudyProps) {
  const { study, onChange, saved, onDeleted, onClose } = props;
  const { id, name, owner, can_edit: own } = study;
  const me = useStore(player);
  const taught = useTaughtGroups();
  const oversees = !own && taught.some((group) => group.id === study.group);
  const address = useStore(server)?.url ?? location.origin;
  const { busy, error, run } = useTask();
  const slow = useOverdue(busy);
  const add = useAddition();

  const leaveFor = (to: string) => () => run(() => saved().then(() => navigate(to)));
  const copy = async () => {
    await saved();
    const named = cutName(unmarked(t("study-copy-name", { name })));
    navigate(studyUrl((await add(undefined, { copy: id, name: named })).id));
    toast(t("study-copied"));
  };
  const erase = async () => {
    const text = t("analysis-delete-warning", { name });
    if (!(await confirm({ title: t("study-delete-question"), text, yes: t("delete") }))) return;
    run(async () => {
      await remove(studyUrl(id));
      onDeleted();
      navigate("/studies");
    });
  };
  const withdraw = async () => {
    const title = t("study-withdraw");
    if (!(await confirm({ title, text: t("study-withdraw-warning", { name }), yes: title })))
      return;
    run(() => post(studyUrl(id), { sharing: "private" }).then(() => navigate("/studies")));
  };
  const rename = async (to: string) => onChange(await post<Study>(studyUrl(id), { name: to }));
  return (
    <Dialog title={own ? t("study-title") : name} onClose={onClose}>
      {own && <RenameForm name={name} save={rename} />}
      {own && <SharingChoice {...props} />}
      {!own && <p class="muted">{rich("study-by", { name: <bdi>{owner.name}</bdi> })}</p>}
      {study.sharing !== "private" && (
        <Share label={t("study-link")} url={address + studyUrl(id)} />
      )}
      <Fault>{error}</Fault>
      {slow && <p class="note">{t("analysis-waiting")}</p>}
      <div class="row file-buttons">
        {taught.length > 0 && (
          <Button
            icon="people"
            label={t("study-homework")}
            disabled={busy}
            onClick={leaveFor(`/homework/new?study=${id}`)}
          />
        )}
        {me && (
          <Button
            icon="again"
            label={t("study-practise")}
            disabled={busy}
            onClick={leaveFor(`/homework/practise?study=${id}`)}
          />
        )}
        {me && (
          <Button icon="copy" label={t("study-copy")} disabled={busy} onClick={() => run(copy)} />
        )}
        {own && (
          <Button
            icon="trash"
            label={t("study-delete")}
            disabled={busy}
            onClick={() => void erase()}
          />
        )}
        {oversees && (
          <Button
            icon="close"
            label={t("study-withdraw")}
            disabled={busy}
            onClick={() => void withdraw()}
          />
        )}
      </div>
      <Link to="/studies">{t("study-all")}</Link>
    </Dialog>
  );
}
