/** Changing and deleting homework. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { post, remove } from "../net/api";
import { NameField } from "../studies/NameField";
import { confirm } from "../ui/confirm";
import { Field, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import type { Homework } from "./types";

export function Delete({ homework: { id, name } }: { homework: Homework }) {
  const { busy, error, run } = useTask();
  const ask = async () => {
    const title = t("homework-delete-question", { name });
    if (!(await confirm({ title, text: t("homework-delete-warning"), yes: t("delete") }))) return;
    await remove(`/homework/${id}`);
    navigate("/homework", true);
  };
  return (
    <>
      <Button icon="trash" label={t("delete")} disabled={busy} onClick={() => run(ask)} />
      <Fault>{error}</Fault>
    </>
  );
}

export function Settings(props: { homework: Homework; onChange: (homework: Homework) => void }) {
  const { homework, onChange } = props;
  // Only what was typed is sent, so another organiser's change to the rest stands.
  const [typed, setTyped] = useState<{ name?: string; due?: string }>({});
  const { busy, error, submit } = useTask();
  const save = async () => {
    onChange(await post<Homework>(`/homework/${homework.id}`, typed));
    setTyped((now) => (now === typed ? {} : now));
  };
  return (
    <details>
      <summary>{t("homework-settings")}</summary>
      <form class="card stack" onSubmit={submit(save)}>
        <div class="row wrap end">
          <NameField
            value={typed.name ?? homework.name}
            onChange={(name) => setTyped({ ...typed, name })}
            required
          />
          <Field
            type="date"
            label={t("homework-due-field")}
            value={typed.due ?? homework.due ?? ""}
            onChange={(due) => setTyped({ ...typed, due })}
          />
        </div>
        <Fault>{error}</Fault>
        <div class="row wrap spread">
          <button disabled={busy || Object.keys(typed).length === 0}>{t("save")}</button>
          <Delete homework={homework} />
        </div>
      </form>
    </details>
  );
}
