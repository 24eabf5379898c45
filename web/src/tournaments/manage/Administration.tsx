/** Changing a tournament's settings, ending it and deleting it. */
import { useState } from "preact/hooks";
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
    <Dialog title="Settings" sticky onClose={onClose}>
      <form class="stack" onSubmit={submit(save)}>
        <SettingsFields
          form={form}
          stage={tournament.round > 0 ? "started" : "waiting"}
          onChange={(part) => setForm({ ...form, ...part })}
        />
        <Fault>{error}</Fault>
        <button class="primary large" disabled={busy}>
          Save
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
    const text = "Its pairings are discarded. You can then pair it again, as for a latecomer.";
    if (await confirm({ title: `Take back round ${round}?`, text, yes: "Take it back" }))
      await remove(id, `/rounds/${round}`);
  };
  const end = async () => {
    const text = "No more rounds are paired. Games that are running still count.";
    if (await confirm({ title: `End ${name} now?`, text, yes: "End it" })) await change(id, "/end");
  };
  const erase = async () => {
    const text = rated
      ? "Its pairings and results are lost for good, and no longer count for ratings."
      : "Its pairings and results are lost for good.";
    if (!(await confirm({ title: `Delete ${name}?`, text, yes: "Delete" }))) return;
    await send("DELETE", `/tournaments/${id}`).catch((fault: unknown) => {
      if (codeOf(fault) !== "not_found") throw fault;
    });
    navigate("/tournaments", true);
  };
  return (
    <section class="card stack" aria-label="This tournament">
      <Button icon="pencil" label="Change the settings" onClick={() => setEditing(true)} />
      {untouched && (
        <Button
          icon="undo"
          label={`Take back round ${round}`}
          disabled={busy}
          onClick={() => run(takeBack)}
        />
      )}
      {status === "active" && (
        <Button icon="flag" label="End the tournament" disabled={busy} onClick={() => run(end)} />
      )}
      <Button
        icon="trash"
        label="Delete the tournament"
        disabled={busy}
        onClick={() => run(erase)}
      />
      <Fault>{error}</Fault>
      {editing && <SettingsDialog tournament={tournament} onClose={() => setEditing(false)} />}
    </section>
  );
}
