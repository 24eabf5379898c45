import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { LONGEST_NAME } from "./api";

export function RenameForm(props: { name: string; save: (name: string) => Promise<unknown> }) {
  const [typed, setTyped] = useState<string>();
  const { busy, error, submit } = useTask();
  const value = typed ?? props.name;
  return (
    <>
      <form class="row end" onSubmit={submit(() => props.save(value.trim()))}>
        <Field
          label={t("name")}
          value={value}
          onChange={setTyped}
          maxLength={LONGEST_NAME}
          required
        />
        <button disabled={busy || value.trim() === props.name}>{t("rename")}</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}
