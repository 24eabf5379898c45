import { useState } from "preact/hooks";
import { useCreation } from "../net/useCreation";
import { usePolled } from "../net/usePolled";
import { Check, Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { count } from "../ui/words";
import { POLL_EVERY, Reading } from "./parts";
import type { Group } from "./types";

export function Groups() {
  const groups = usePolled<{ groups: Group[] }>("/groups", POLL_EVERY);
  const [name, setName] = useState("");
  const [closed, setClosed] = useState(true);
  const { error, submit } = useTask();
  const create = useCreation();
  const make = async () => {
    await create<Group>("/groups", { name: name.trim(), closed });
    setName("");
    groups.refresh();
  };
  return (
    <div class="home">
      <h1>Groups</h1>
      <Reading of={groups} />
      <ul>
        {groups.value?.groups.map((group) => (
          <li key={group.id}>
            <bdi>{group.name}</bdi> <span class="muted">{count(group.size, "member")}</span>
          </li>
        ))}
      </ul>
      <form class="card stack" onSubmit={submit(make)}>
        <Field label="The new group's name" value={name} onChange={setName} required />
        <Check label="Closed group" value={closed} onChange={setClosed} />
        <Fault>{error}</Fault>
        <button class="primary">Make the group</button>
      </form>
    </div>
  );
}
