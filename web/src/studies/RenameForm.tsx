import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { NameField } from "./NameField";

export function RenameForm(props: { name: string; save: (name: string) => Promise<unknown> }) {
  const [typed, setTyped] = useState<string>();
  const { busy, error, submit } = useTask();
  const value = typed ?? props.name;
  return (
    <>
      <form class="row end" onSubmit={submit(() => props.save(value.trim()))}>
        <NameField value={value} onChange={setTyped} required />
        <button disabled={busy || value.trim() === props.name}>{t("rename")}</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}
