/** Chat as organisers read it: the reported lines, and all that a group's members say and hear. */
import { useState } from "preact/hooks";
import { dateTime, listed } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { ApiError, get, post, send } from "../net/api";
import type { ChatLine, Name } from "../net/types";
import { usePolled } from "../net/usePolled";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { IconButton } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";
import { Link } from "../ui/router";
import { explain } from "../ui/words";
import { nameOf } from "./objections";

const POLL_EVERY = 10_000;

interface Entry extends ChatLine {
  at: number;
  /** Null for a game that the reader may not see. */
  game_id: string | null;
  seated: Name[];
  reporters: Name[];
  can_remove: boolean;
  /** The reader manages its author. */
  managed: boolean;
}

interface Page {
  lines: Entry[];
  next: string | null;
}

/** A page can be empty although more follow. */
async function readPage(path: string, cursor?: string): Promise<Page> {
  const page = await get<Page>(cursor ? `${path}?cursor=${cursor}` : path);
  return page.lines.length === 0 && page.next ? readPage(path, page.next) : page;
}

/** Another organiser, or an earlier try, may have removed the line. */
const settle = (path: string) =>
  send("DELETE", path).catch((fault: unknown) => {
    if (!(fault instanceof ApiError && fault.status === 404)) throw fault;
  });

interface EntryProps {
  entry: Entry;
  /** Its reports wait for an answer. */
  open: boolean;
  onChange: () => void;
}

function gameName(names: string[]) {
  if (names.length === 2) return t("game-versus", { first: names[0], second: names[1] });
  return listed(names) || t("moderation-a-game");
}

function Place({ entry: { game_id, seated, room, at } }: { entry: Entry }) {
  const when = dateTime(at);
  return (
    <p class="muted small">
      {when}
      {game_id && " · "}
      {game_id && (
        <Link to={`/g/${game_id}`}>
          <bdi>{gameName(seated.map(nameOf))}</bdi>
        </Link>
      )}
      {room === "watchers" && ` · ${t("chat-watchers")}`}
    </p>
  );
}

function Line({ entry, open, onChange }: EntryProps) {
  const { busy, error, run } = useTask();
  const name = nameOf(entry.player);
  const remove = async () => {
    const text = t("moderation-remove-text");
    if (await confirm({ title: t("moderation-remove-title"), text, yes: t("moderation-remove") }))
      run(() => settle(`/chat/${entry.line}`).then(onChange));
  };
  const dismiss = () => run(() => settle(`/reports/${entry.line}`).then(onChange));
  const mute = async () => {
    const text = t("moderation-mute-text");
    if (
      await confirm({
        title: t("moderation-mute-title", { name }),
        text,
        yes: t("moderation-mute-yes"),
      })
    )
      run(async () => {
        await post(`/players/${entry.player.id}`, { muted: true });
        toast(t("moderation-muted", { name }));
      });
  };
  return (
    <li>
      <div class="said">
        <p>
          <bdi class="speaker">{name}</bdi> <bdi>{entry.text}</bdi>
        </p>
        <Place entry={entry} />
        {entry.reporters.length > 0 && (
          <p class="small reported">
            {rich("moderation-reported-by", {
              names: <bdi>{listed(entry.reporters.map(nameOf))}</bdi>,
            })}
          </p>
        )}
        <Fault>{error}</Fault>
      </div>
      {entry.can_remove && (
        <div class="row wrap">
          {open && (
            <button disabled={busy} onClick={dismiss}>
              {t("moderation-dismiss")}
            </button>
          )}
          {open && entry.managed && (
            <button disabled={busy} onClick={() => void mute()}>
              {t("moderation-mute")}
            </button>
          )}
          <IconButton
            icon="trash"
            label={t("moderation-remove")}
            disabled={busy}
            onClick={() => void remove()}
          />
        </div>
      )}
    </li>
  );
}

function Lines({ path, open, none }: { path: string; open: boolean; none: string }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const { value, fault, refresh } = usePolled(`${path} ${cursor ?? ""}`, POLL_EVERY, () =>
    readPage(path, cursor),
  );
  const next = value?.next;
  return (
    <div class="stack">
      <Fault>{fault ? explain(fault) : undefined}</Fault>
      {!value && !fault && <p class="muted">{t("moderation-reading")}</p>}
      {value?.lines.length === 0 && <p class="muted">{cursor ? t("moderation-no-more") : none}</p>}
      {!!value?.lines.length && (
        <ul class="overseen" aria-label={t("moderation-messages")}>
          {value.lines.map((entry) => (
            <Line key={entry.line} entry={entry} open={open} onChange={refresh} />
          ))}
        </ul>
      )}
      {(cursor ?? next) && (
        <div class="row even">
          <button disabled={!cursor} onClick={() => setCursors(cursors.slice(0, -1))}>
            {t("moderation-newer")}
          </button>
          <button disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
            {t("moderation-older")}
          </button>
        </div>
      )}
    </div>
  );
}

export const Reports = () => <Lines path="/reports" open none={t("moderation-no-reports")} />;

export const GroupChat = ({ group }: { group: string }) => (
  <Lines key={group} path={`/groups/${group}/chat`} open={false} none={t("moderation-no-chat")} />
);
