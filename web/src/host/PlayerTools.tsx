/** All that an organiser can do to one player. */
import { post } from "../net/api";
import { profile, type Role } from "../net/me";
import { choose, confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Check, Choice, useTask } from "../ui/forms";
import { Fault, toast } from "../ui/messages";
import { navigate, path } from "../ui/router";
import { useStore } from "../ui/store";
import { dropCard, renameCard, showCards } from "./Cards";
import { remove, Rename, Switch, useGroups } from "./parts";
import type { Group, ManagedPlayer } from "./types";

const ROLES = [
  ["player", "Player"],
  ["organiser", "Organiser"],
  ["host", "Host"],
] as const;

const ROLE_MEANS: Record<Role, string> = {
  player: "A player looks after nobody.",
  organiser:
    "An organiser makes groups and tournaments, and looks after their own groups' players.",
  host: "A host can do everything on this server, and change anyone's role.",
};

interface Props {
  who: ManagedPlayer;
  onChange: (who: ManagedPlayer) => void;
  onClose: () => void;
}

function Memberships({ who, onChange }: Omit<Props, "onClose">) {
  const groups = useGroups().value?.groups;
  const { error, run } = useTask();
  const set = async ({ id, name }: Group, on: boolean) => {
    if (on) await post(`/groups/${id}/members`, { players: [who.id] });
    else {
      const sure = await confirm({
        title: `Take ${who.name} out of ${name}?`,
        text:
          who.groups.length > 1
            ? "They keep their games and their card."
            : "They keep their games and their card. A player who is in no group can see and play everyone outside closed groups, and only a host can look after them.",
        yes: "Take them out",
      });
      if (!sure) return;
      await remove(`/groups/${id}/members/${who.id}`);
    }
    onChange({ ...who, groups: on ? [...who.groups, id] : who.groups.filter((one) => one !== id) });
  };
  if (!groups?.length) return null;
  return (
    <details>
      <summary>Groups</summary>
      <div class="stack">
        {groups.map((group) => (
          <Check
            key={group.id}
            label={group.name}
            value={who.groups.includes(group.id)}
            onChange={(on) => run(() => set(group, on))}
          />
        ))}
        <Fault>{error}</Fault>
      </div>
    </details>
  );
}

export function PlayerTools({ who, onChange, onClose }: Props) {
  const me = useStore(profile);
  const { busy, error, run } = useTask();
  const { id, name } = who;
  const route = `/players/${id}`;
  const change = async (body: Partial<ManagedPlayer>) => {
    const changed = await post<ManagedPlayer>(route, body);
    renameCard(id, changed.name);
    onChange(changed);
  };
  const block = async (blocked: boolean) => {
    const question = {
      title: `Block ${name}?`,
      text: "They cannot play or sign in until you unblock them. Their clocks run on.",
      yes: "Block",
    };
    if (!blocked || (await confirm(question))) await change({ blocked });
  };
  const setRole = async (role: Role) => {
    const title = `Change the role of ${name}?`;
    if (await confirm({ title, text: ROLE_MEANS[role], yes: "Change the role" }))
      await change({ role });
  };
  const renew = async () => {
    const signOut = await choose({
      title: `Make a new card for ${name}?`,
      text: "The old card stops working. If someone else has used it, sign out every device too.",
      choices: [
        ["Make a new card", false],
        ["Make it, and sign out every device", true],
      ],
    });
    if (signOut === undefined) return;
    const renewal = post<{ code: string }>(`${route}/code`, { sign_out: signOut });
    await showCards(
      renewal.then(({ code }) => ({ players: [{ id, name, code }] })),
      path.value,
    );
  };
  const erase = async () => {
    const sure = await confirm({
      title: `Erase ${name}?`,
      text: "Their name, card and chat are removed for good. Their games stay, without a name.",
      yes: "Erase for good",
    });
    if (!sure) return;
    await remove(route);
    dropCard(id);
    toast(`${name} is erased.`);
    onClose();
  };
  const other = id !== me?.id;
  return (
    <Dialog title={name} onClose={onClose}>
      <Rename name={name} save={(name) => change({ name })} />
      <div class="row even">
        <button onClick={() => navigate(route)}>Their games</button>
        {other && (
          <button disabled={busy} onClick={() => run(renew)}>
            New card
          </button>
        )}
      </div>
      {other && (
        <>
          <Switch
            label="Muted"
            hint="They cannot write in chat."
            value={who.muted}
            save={(muted) => change({ muted })}
          />
          <Switch
            label="Blocked"
            hint="They cannot play or sign in."
            value={who.blocked}
            save={block}
          />
        </>
      )}
      {me?.role === "host" && (
        <Choice
          label="Role"
          value={who.role}
          options={ROLES}
          onChange={(role) => run(() => setRole(role))}
        />
      )}
      <Memberships who={who} onChange={onChange} />
      <Fault>{error}</Fault>
      {other && (
        <button class="quiet" disabled={busy} onClick={() => run(erase)}>
          Erase this player
        </button>
      )}
    </Dialog>
  );
}
