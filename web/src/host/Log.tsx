/** Who did what. */
import type { ComponentChildren } from "preact";
import type { Name } from "../net/types";
import { Link } from "../ui/router";
import { Reading, usePages } from "./parts";
import { sentenceOf } from "./sentences";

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

function Sentence({ entry }: { entry: Entry }) {
  const { actor, player, group, tournament, game_id: game, detail } = entry;
  const [round, board, result] = detail?.split(/[. ]/) ?? [];
  const parts: Record<string, ComponentChildren> = {
    actor: <bdi>{actor ? (actor.name ?? "An erased player") : "The command line"}</bdi>,
    player: linked("/players/", player, "an erased player"),
    group: linked("/groups/", group, "a deleted group"),
    tournament: linked("/t/", tournament, "a deleted tournament"),
    game: game ? <Link to={`/g/${game}`}>a game</Link> : "a game",
    round,
    board,
    result,
    detail: <bdi>{detail}</bdi>,
    action: <bdi>{[entry.action.replaceAll("_", " "), detail].filter(Boolean).join(", ")}</bdi>,
  };
  const sentence = sentenceOf(entry);
  const unsaid = (["player", "group", "tournament"] as const).filter(
    (part) => entry[part]?.name && entry[part].name !== detail && !sentence.includes(`{${part}}`),
  );
  return (
    <p>
      {sentence.split(/[{}]/).map((piece, index) => (index % 2 ? parts[piece] : piece))}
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
      {entries?.length === 0 && <p class="empty">Nothing has been done yet.</p>}
      {!!entries?.length && (
        <ol class="card acts" aria-label="What was done, the latest first">
          {entries.map((entry, index) => (
            <li key={index}>
              <span class="muted small">
                {new Date(entry.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </span>
              <Sentence entry={entry} />
            </li>
          ))}
        </ol>
      )}
      {log.more}
    </>
  );
}
