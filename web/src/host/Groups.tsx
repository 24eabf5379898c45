/** The groups that the player organises, and the form for a new one. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useCreation } from "../net/useCreation";
import { Check, Field, useTask } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link, navigate } from "../ui/router";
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

export function GroupRows({ groups }: { groups: (Omit<Group, "size"> & { size?: number })[] }) {
  return (
    <ul class="card rows">
      {groups.map(({ id, name, size, closed }) => (
        <li key={id}>
          <Link to={`/groups/${id}`}>
            <Icon name="people" />
            <span class="what">
              <bdi>{name}</bdi>
              {size !== undefined && (
                <span class="muted small">{t("host-members", { count: size })}</span>
              )}
            </span>
            {closed && <span class="tag">{t("host-closed-group")}</span>}
          </Link>
        </li>
      ))}
    </ul>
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
