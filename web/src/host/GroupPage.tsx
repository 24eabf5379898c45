/** One group: for its organisers with all their tools, and for its members to look at. */
import { useRatingsShown } from "../chess/rating/parts";
import { t } from "../i18n/messages";
import { GroupChat } from "../moderation/Oversight";
import { codeOf, post } from "../net/api";
import { profile } from "../net/me";
import { player } from "../net/players";
import { usePolled } from "../net/usePolled";
import { Ladder } from "../ratings/Ladder";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Button, Icon } from "../ui/Icon";
import { Fault, Problem, toast } from "../ui/messages";
import { Link, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { showCards, WaitingCards } from "./Cards";
import { ClassList } from "./ClassList";
import { AddMember, GroupSettings } from "./GroupSettings";
import { POLL_EVERY, Reading, Tabs, WayBack } from "./parts";
import { Players, Presence } from "./Players";
import type { Codes, FullGroup } from "./types";

/** A whole class may have the screen open, behind one address. */
const MEMBERS_POLL_EVERY = 15_000;

function Tools({ group: { id, name, size } }: { group: FullGroup }) {
  const { busy, error, run } = useTask();
  const renew = async () => {
    const sure = await confirm({
      title: t("host-renew-all-title", { name }),
      text: t("host-renew-all-text"),
      yes: t("host-renew-all-yes"),
    });
    if (sure) await showCards(post<Codes>(`/groups/${id}/codes`), `/groups/${id}`);
  };
  return (
    <>
      <div class="row wrap">
        <Link to={`/groups/${id}/add`} class="button primary">
          <Icon name="plus" />
          {t("host-add-players")}
        </Link>
        <Link to={`/groups/${id}/lesson`} class="button">
          {t("lesson-title")}
        </Link>
        <Link to={`/tournaments/new?group=${id}`} class="button">
          {t("host-new-tournament")}
        </Link>
        {size > 0 && (
          <Button
            icon="print"
            label={t("host-new-cards")}
            disabled={busy}
            onClick={() => run(renew)}
          />
        )}
      </div>
      <Fault>{error}</Fault>
    </>
  );
}

function Members({ group }: { group: FullGroup }) {
  return (
    <ul class="card rows roll-call" aria-label={t("host-players")}>
      {group.members.map(({ id, name, online, organiser }) => (
        <li key={id}>
          <Link to={`/players/${id}`}>
            <span class="what">
              <bdi>{name}</bdi>
              <Presence online={online} />
            </span>
            {organiser && <span class="tag">{t("host-role-organiser")}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

function AddPlayers({ group, onChange }: { group: FullGroup; onChange: () => void }) {
  const added = () => {
    onChange();
    toast(t("host-member-added"));
  };
  return (
    <>
      <ClassList group={group.id} />
      <details>
        <summary>{t("host-add-existing")}</summary>
        <div class="stack">
          <AddMember group={group} label={t("game-their-name")} onChange={added} />
        </div>
      </details>
    </>
  );
}

function Heading({ group: { name, closed, members, size } }: { group: FullGroup }) {
  const online = members.filter((one) => one.online && !one.organiser).length;
  return (
    <div>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <div class="row wrap">
        <p class="muted">{t("host-members-online", { count: size, online })}</p>
        {closed && <span class="tag">{t("host-closed-group")}</span>}
      </div>
    </div>
  );
}

/** So that the heading stays while another tab opens. */
let last: { reader?: string; group?: FullGroup } = {};

export function GroupPage({ id, section = "" }: { id: string; section?: string }) {
  const [signedIn, me] = [useStore(player), useStore(profile)];
  const ratings = useRatingsShown();
  const isHost = me?.role === "host";
  const manages = isHost || !!me?.groups.some((one) => one.id === id && one.organiser);
  const route = `/groups/${id}`;
  const reading = usePolled<FullGroup>(me && route, manages ? POLL_EVERY : MEMBERS_POLL_EVERY);
  const { refresh } = reading;
  const known = last.reader === me?.id && last.group?.id === id ? last.group : undefined;
  const group = reading.value ?? known;
  useTitle(group?.name ?? "");
  if (!signedIn)
    return <Problem title={t("host-sign-in-first")}>{t("host-group-for-members")}</Problem>;
  if (["not_found", "forbidden"].includes(codeOf(reading.fault) ?? "")) {
    last = {};
    return <Problem title={t("host-no-group")}>{t("host-no-group-text")}</Problem>;
  }
  if (!group) return <Reading of={reading} />;
  last = { reader: me?.id, group };

  const content = () => {
    if (section === "ladder" && ratings) return <Ladder group={id} />;
    if (!manages) return <Members group={group} />;
    if (section === "add") return <AddPlayers group={group} onChange={refresh} />;
    if (section === "chat")
      return (
        <div class="card">
          <GroupChat group={id} />
        </div>
      );
    if (section === "settings")
      return <GroupSettings group={group} isHost={isHost} onChange={refresh} />;
    return (
      <>
        <Tools group={group} />
        <Players group={id} />
      </>
    );
  };
  return (
    <div class="console stack">
      {manages && <WayBack to="/host" label={t("header-organise")} />}
      <Heading group={group} />
      <Tabs
        label={t("host-this-group")}
        tabs={[
          [route, t("host-players")],
          [`/homework?group=${id}`, t("homework-title")],
          ratings && [`${route}/ladder`, t("host-ladder")],
          manages && [`${route}/chat`, t("chat")],
          manages && [`${route}/settings`, t("host-settings")],
        ]}
      />
      <Reading of={{ ...reading, value: group }} />
      <WaitingCards />
      {content()}
    </div>
  );
}
