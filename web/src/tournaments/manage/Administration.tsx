/** Changing a tournament's settings, ending it and deleting it. */
import { useState } from "preact/hooks";
import { t } from "../../i18n/messages";
import { codeOf, send } from "../../net/api";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { useTask } from "../../ui/forms";
import { Button } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { navigate } from "../../ui/router";
import { change, remove } from "../changes";
import type { Tournament } from "../types";
import { formOf, SettingsFields, settingsOf } from "./SettingsForm";

function SettingsDialog({ tournament, onClose }: { tournament: Tournament; onClose: () => void }) {
  const [first] = useState(() => formOf(tournament));
  const [form, setForm] = useState(first);
  const { busy, error, submit } = useTask();
  // Only what was changed here is sent, so that another organiser's changes stand.
  const save = async () => {
    const before = settingsOf(first);
    const changed = Object.entries(settingsOf(form)).filter(
      ([member, value]) => JSON.stringify(value) !== JSON.stringify(before[member]),
    );
    if (changed.length > 0) await change(tournament.id, "", Object.fromEntries(changed));
    onClose();
  };
  return (
    <Dialog title={t("host-settings")} sticky onClose={onClose}>
      <form class="stack" onSubmit={submit(save)}>
        <SettingsFields
          form={form}
          stage={tournament.round > 0 ? "started" : "waiting"}
          onChange={(part) => setForm({ ...form, ...part })}
        />
        <Fault>{error}</Fault>
        <button class="primary large" disabled={busy}>
          {t("save")}
        </button>
      </form>
    </Dialog>
  );
}

export function Administration({ tournament }: { tournament: Tournament }) {
  const { id, name, status, system, rated, round, draft, pairings } = tournament;
  const [editing, setEditing] = useState(false);
  const { busy, error, run } = useTask();
  const untouched =
    status === "active" &&
    system !== "arena" &&
    !draft &&
    pairings.every(({ game_id, result }) => !game_id && !result);
  const takeBack = async () => {
    const text = t("manage-take-back-text");
    if (
      await confirm({
        title: t("manage-take-back-title", { round }),
        text,
        yes: t("manage-take-back-yes"),
      })
    )
      await remove(id, `/rounds/${round}`);
  };
  const end = async () => {
    const text = t("manage-end-text");
    if (await confirm({ title: t("manage-end-title", { name }), text, yes: t("manage-end-yes") }))
      await change(id, "/end");
  };
  const erase = async () => {
    const text = rated ? t("manage-delete-rated-text") : t("manage-delete-text");
    if (!(await confirm({ title: t("host-delete-title", { name }), text, yes: t("delete") })))
      return;
    await send("DELETE", `/tournaments/${id}`).catch((fault: unknown) => {
      if (codeOf(fault) !== "not_found") throw fault;
    });
    navigate("/tournaments", true);
  };
  return (
    <section class="card stack" aria-label={t("manage-this-tournament")}>
      <Button icon="pencil" label={t("manage-change-settings")} onClick={() => setEditing(true)} />
      {untouched && (
        <Button
          icon="undo"
          label={t("manage-take-back", { round })}
          disabled={busy}
          onClick={() => run(takeBack)}
        />
      )}
      {status === "active" && (
        <Button icon="flag" label={t("manage-end")} disabled={busy} onClick={() => run(end)} />
      )}
      <Button icon="trash" label={t("manage-delete")} disabled={busy} onClick={() => run(erase)} />
      <Fault>{error}</Fault>
      {editing && <SettingsDialog tournament={tournament} onClose={() => setEditing(false)} />}
    </section>
  );
}
