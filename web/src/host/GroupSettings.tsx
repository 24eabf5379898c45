/** A group's name, whether it is closed, its organisers, and its end. */
import { useState } from "preact/hooks";
import { NameField } from "../account/NameField";
import { t } from "../i18n/messages";
import { post, remove } from "../net/api";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";

import { Rename, Switch } from "./parts";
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
        <button disabled={busy || !name.trim()}>{t("add")}</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}

function Organisers({ group, onChange, isHost }: Props & { isHost: boolean }) {
  const { error, run } = useTask();
  const dismiss = async ({ id, name }: Member) => {
    const sure = await confirm({
      title: t("host-take-out-title", { name, group: group.name }),
      text: t("host-dismiss-text"),
      yes: t("host-take-out-yes"),
    });
    if (sure) await remove(`/groups/${group.id}/members/${id}`).finally(onChange);
  };
  return (
    <section class="card stack">
      <h2>{t("host-organisers")}</h2>
      <ul class="stack">
        {group.members
          .filter(({ organiser }) => organiser)
          .map((one) => (
            <li key={one.id} class="row spread">
              <span class="what">
                <bdi>{one.name}</bdi>
              </span>
              {isHost && (
                <button
                  aria-label={t("host-take-out-named", { name: one.name })}
                  onClick={() => run(() => dismiss(one))}
                >
                  {t("host-take-out")}
                </button>
              )}
            </li>
          ))}
      </ul>
      <Fault>{error}</Fault>
      {isHost && (
        <AddMember
          group={group}
          onChange={onChange}
          label={t("host-another-organiser")}
          organiser
        />
      )}
      <p class="muted small">{isHost ? t("host-role-first") : t("host-adds-organisers")}</p>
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
      title: t("host-open-title", { name: group.name }),
      text: t("host-open-text"),
      yes: t("host-open-yes"),
    };
    if (closed || (await confirm(question))) await change({ closed });
  };
  const end = async () => {
    const sure = await confirm({
      title: t("host-delete-title", { name: group.name }),
      text: t("host-delete-text"),
      yes: t("host-delete-group"),
    });
    if (!sure) return;
    await remove(route);
    navigate("/host", true);
  };
  return (
    <div class="halves">
      <section class="card stack">
        <h2>{t("host-this-group")}</h2>
        <Rename label={t("name")} name={group.name} save={(name) => change({ name })} />
        <Switch
          label={t("host-closed-group")}
          hint={t("host-closed-means")}
          value={group.closed}
          save={close}
        />
        <Fault>{error}</Fault>
        <button class="quiet" onClick={() => run(end)}>
          {t("host-delete-group")}
        </button>
      </section>
      <Organisers {...props} />
    </div>
  );
}
