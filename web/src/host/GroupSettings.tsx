/** A group's name, whether it is closed, its organisers, and its end. */
import { useState } from "preact/hooks";
import { NameField } from "../account/NameField";
import { post } from "../net/api";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import { CLOSED_MEANS } from "./Groups";
import { remove, Rename, Switch } from "./parts";
import type { FullGroup, Member } from "./types";

interface Props {
  group: FullGroup;
  onChange: () => void;
}

/** Adds a player who exists already. */
export function AddMember(props: Props & { label: string; organiser?: true }) {
  const { group, label, organiser, onChange } = props;
  const [name, setName] = useState("");
  const { busy, error, submit } = useTask();
  const add = async () => {
    await post(`/groups/${group.id}/members`, { players: [name.trim()], organiser });
    setName("");
    onChange();
  };
  return (
    <>
      <form class="row end" onSubmit={submit(add)}>
        <NameField label={label} value={name} onChange={setName} />
        <button disabled={busy || !name.trim()}>Add</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}

function Organisers({ group, onChange, isHost }: Props & { isHost: boolean }) {
  const { error, run } = useTask();
  const dismiss = async ({ id, name }: Member) => {
    const sure = await confirm({
      title: `Take ${name} out of ${group.name}?`,
      text: "They will no longer organise it.",
      yes: "Take them out",
    });
    if (sure) await remove(`/groups/${group.id}/members/${id}`).finally(onChange);
  };
  return (
    <section class="card stack">
      <h2>Organisers</h2>
      <ul class="stack">
        {group.members
          .filter(({ organiser }) => organiser)
          .map((one) => (
            <li key={one.id} class="row spread">
              <bdi class="what">{one.name}</bdi>
              {isHost && (
                <button aria-label={`Take out ${one.name}`} onClick={() => run(() => dismiss(one))}>
                  Take out
                </button>
              )}
            </li>
          ))}
      </ul>
      <Fault>{error}</Fault>
      {isHost && (
        <AddMember group={group} onChange={onChange} label="Another organiser" organiser />
      )}
      <p class="muted small">
        {isHost
          ? "First give them the role of organiser, under Players."
          : "A host can add other organisers."}
      </p>
    </section>
  );
}

export function GroupSettings(props: Props & { isHost: boolean }) {
  const { group, onChange } = props;
  const { error, run } = useTask();
  const route = `/groups/${group.id}`;
  const change = (body: object) => post(route, body).finally(onChange);
  const close = async (closed: boolean) => {
    const question = {
      title: `Open ${group.name}?`,
      text: "Others on this server will see its members and their games, and can play them.",
      yes: "Open the group",
    };
    if (closed || (await confirm(question))) await change({ closed });
  };
  const end = async () => {
    const sure = await confirm({
      title: `Delete ${group.name}?`,
      text: "Its players stay, with their cards and games. Those who are in no other closed group can then see and play others on this server. To remove the players too, erase them first.",
      yes: "Delete the group",
    });
    if (!sure) return;
    await remove(route);
    navigate("/host", true);
  };
  return (
    <div class="halves">
      <section class="card stack">
        <h2>This group</h2>
        <Rename name={group.name} save={(name) => change({ name })} />
        <Switch label="Closed group" hint={CLOSED_MEANS} value={group.closed} save={close} />
        <Fault>{error}</Fault>
        <button class="quiet" onClick={() => run(end)}>
          Delete the group
        </button>
      </section>
      <Organisers {...props} />
    </div>
  );
}
