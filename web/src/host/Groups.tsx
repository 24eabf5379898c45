/** The groups that the player organises, and the form for a new one. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useCreation } from "../net/useCreation";
import { Check, Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import { GroupRows } from "./GroupRows";
import { Reading, useGroups } from "./parts";
import type { Group } from "./types";

function NewGroup() {
  const [name, setName] = useState("");
  const [closed, setClosed] = useState(true);
  const { busy, error, submit } = useTask();
  const create = useCreation();
  const make = async () => {
    const { id } = await create<Group>("/groups", { name: name.trim(), closed });
    navigate(`/groups/${id}/add`);
  };
  return (
    <form class="card stack" onSubmit={submit(make)}>
      <h2>{t("host-new-group")}</h2>
      <Field
        label={t("name")}
        placeholder={t("host-group-example")}
        value={name}
        onChange={setName}
        required
      />
      <div>
        <Check label={t("host-closed-group")} value={closed} onChange={setClosed} />
        <p class="hint">{t("host-closed-means")}</p>
      </div>
      <Fault>{error}</Fault>
      <button class="primary" disabled={busy}>
        {t("host-make-group")}
      </button>
    </form>
  );
}

export function Groups() {
  const list = useGroups();
  const groups = list.value?.groups;
  return (
    <div class="halves">
      <div class="stack">
        <Reading of={list} />
        {!!groups?.length && <GroupRows groups={groups} />}
        {groups?.length === 0 && <p class="empty">{t("host-no-groups")}</p>}
      </div>
      <NewGroup />
    </div>
  );
}
