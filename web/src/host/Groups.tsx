/** The groups that the player organises, and the form for a new one. */
import { useState } from "preact/hooks";
import { useCreation } from "../net/useCreation";
import { Check, Field, useTask } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link, navigate } from "../ui/router";
import { count } from "../ui/words";
import { Reading, useGroups } from "./parts";
import type { Group } from "./types";

export const CLOSED_MEANS = "Its members see and play only each other and its organisers.";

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
      <h2>New group</h2>
      <Field label="Name" placeholder="Class 4B" value={name} onChange={setName} required />
      <div>
        <Check label="Closed group" value={closed} onChange={setClosed} />
        <p class="hint">{CLOSED_MEANS}</p>
      </div>
      <Fault>{error}</Fault>
      <button class="primary" disabled={busy}>
        Make the group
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
              {size !== undefined && <span class="muted small">{count(size, "member")}</span>}
            </span>
            {closed && <span class="tag">Closed group</span>}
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
        {groups?.length === 0 && (
          <p class="empty">
            Make a group for your class or club. Then paste its list of names, and print a sign-in
            card for each player.
          </p>
        )}
      </div>
      <NewGroup />
    </div>
  );
}
