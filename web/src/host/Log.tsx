/** Who did what. */
import { toChildArray } from "preact";
import { dateTime } from "../i18n/formats";
import { has, rich, t } from "../i18n/messages";
import type { Name } from "../net/types";
import { Link } from "../ui/router";
import { Reading, usePages } from "./parts";

const POLL_EVERY = 10_000;

interface Entry {
  at: number;
  actor: Name | null;
  action: string;
  player: Name | null;
  group: Name | null;
  game_id: string | null;
  tournament: Name | null;
  detail: string | null;
}

const linked = (to: string, what: Name | null, gone: string) =>
  what?.name ? (
    <Link to={to + what.id}>
      <bdi>{what.name}</bdi>
    </Link>
  ) : (
    gone
  );

/** The message of an action (docs/api/admin.md). One for its detail too comes first. */
const messageOf = ({ action, detail }: Entry) =>
  [`log-${action}-${detail ?? ""}`, `log-${action}`]
    .map((id) => id.replaceAll("_", "-"))
    .find(has) ?? "log-other";

function Sentence({ entry }: { entry: Entry }) {
  const { actor, player, group, tournament, game_id: game, detail } = entry;
  const [round, board, result] = detail?.split(/[. ]/) ?? [];
  const parts = {
    actor: <bdi>{actor ? (actor.name ?? t("log-erased-actor")) : t("log-command-line")}</bdi>,
    player: linked("/players/", player, t("log-erased-player")),
    group: linked("/groups/", group, t("log-deleted-group")),
    tournament: linked("/t/", tournament, t("log-deleted-tournament")),
    game: game ? <Link to={`/g/${game}`}>{t("log-a-game")}</Link> : t("log-a-game"),
    count: Number(detail),
    round: Number(round),
    board: Number(board),
    result: <bdi dir="ltr">{result}</bdi>,
    detail: <bdi>{detail}</bdi>,
    action: <bdi>{[entry.action.replaceAll("_", " "), detail].filter(Boolean).join(", ")}</bdi>,
  };
  const sentence = toChildArray(rich(messageOf(entry), parts));
  const unsaid = (["player", "group", "tournament"] as const).filter(
    (part) => entry[part]?.name && entry[part].name !== detail && !sentence.includes(parts[part]),
  );
  return (
    <p>
      {sentence}
      {unsaid.map((part) => (
        <span key={part} class="muted small">
          {" "}
          · {parts[part]}
        </span>
      ))}
    </p>
  );
}

export function Log() {
  const log = usePages<Entry>("/log?limit=50", "entries", POLL_EVERY);
  const entries = log.value?.items;
  return (
    <>
      <Reading of={log} />
      {entries?.length === 0 && <p class="empty">{t("log-empty")}</p>}
      {!!entries?.length && (
        <ol class="card acts" aria-label={t("log-list")}>
          {entries.map((entry, index) => (
            <li key={index}>
              <span class="muted small">{dateTime(entry.at)}</span>
              <Sentence entry={entry} />
            </li>
          ))}
        </ol>
      )}
      {log.more}
    </>
  );
}
