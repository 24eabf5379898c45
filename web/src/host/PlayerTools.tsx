/** All that an organiser can do to one player. */
import { isolated } from "../i18n/formats";
import { t } from "../i18n/messages";
import { post, remove } from "../net/api";
import { profile, type Role } from "../net/me";
import { choose, confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Check, Choice, useTask } from "../ui/forms";
import { Fault, toast } from "../ui/messages";
import { navigate, path } from "../ui/router";
import { useStore } from "../ui/store";
import { dropCard, renameCard, showCards } from "./Cards";
import { Rename, Switch, useGroups } from "./parts";
import type { Group, ManagedPlayer } from "./types";

const ROLES: Role[] = ["player", "organiser", "host"];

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
        title: t("host-take-out-title", { name: who.name, group: name }),
        text: who.groups.length > 1 ? t("host-take-out-text") : t("host-take-out-last-text"),
        yes: t("host-take-out-yes"),
      });
      if (!sure) return;
      await remove(`/groups/${id}/members/${who.id}`);
    }
    onChange({ ...who, groups: on ? [...who.groups, id] : who.groups.filter((one) => one !== id) });
  };
  if (!groups?.length) return null;
  return (
    <details>
      <summary>{t("host-groups")}</summary>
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
      title: t("host-block-title", { name }),
      text: t("host-block-text"),
      yes: t("host-block-yes"),
    };
    if (!blocked || (await confirm(question))) await change({ blocked });
  };
  const setRole = async (role: Role) => {
    const title = t("host-role-title", { name });
    if (await confirm({ title, text: t(`host-role-${role}-means`), yes: t("host-role-yes") }))
      await change({ role });
  };
  const renew = async () => {
    const signOut = await choose({
      title: t("host-renew-title", { name }),
      text: t("host-renew-text"),
      choices: [
        [t("host-renew-yes"), false],
        [t("host-renew-and-sign-out"), true],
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
      title: t("host-erase-title", { name }),
      text: t("host-erase-text"),
      yes: t("host-erase-yes"),
    });
    if (!sure) return;
    await remove(route);
    dropCard(id);
    toast(t("host-erased", { name }));
    onClose();
  };
  const other = id !== me?.id;
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      <Rename name={name} save={(name) => change({ name })} />
      <div class="row even">
        <button onClick={() => navigate(route)}>{t("host-their-games")}</button>
        {other && (
          <button disabled={busy} onClick={() => run(renew)}>
            {t("host-new-card")}
          </button>
        )}
      </div>
      {other && (
        <>
          <Switch
            label={t("host-muted")}
            hint={t("host-muted-hint")}
            value={who.muted}
            save={(muted) => change({ muted })}
          />
          <Switch
            label={t("host-blocked")}
            hint={t("host-blocked-hint")}
            value={who.blocked}
            save={block}
          />
        </>
      )}
      {me?.role === "host" && (
        <Choice
          label={t("host-role")}
          value={who.role}
          options={ROLES.map((role) => [role, t(`host-role-${role}`)] as const)}
          onChange={(role) => run(() => setRole(role))}
        />
      )}
      <Memberships who={who} onChange={onChange} />
      <Fault>{error}</Fault>
      {other && (
        <button class="quiet" disabled={busy} onClick={() => run(erase)}>
          {t("host-erase")}
        </button>
      )}
    </Dialog>
  );
}
