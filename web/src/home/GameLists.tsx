/** Your games, the lobby and the games to watch, kept current. */
import { useEffect, useState } from "preact/hooks";
import { OnlineBots } from "../bots/OnlineBots";
import { describe, KINDS } from "../game/kinds";
import { seatsOf } from "../game/session";
import { headline, versus } from "../game/words";
import { get, post } from "../net/api";
import { player } from "../net/players";
import { onMessage, onOpen, serverNow, tell } from "../net/socket";
import type { GameSummary } from "../net/types";
import { classes } from "../ui/forms";
import { report } from "../ui/messages";
import { Link, navigate, useTitle } from "../ui/router";
import { ago } from "../ui/words";

const PAGE = 6;
const LONGEST_REQUEST = 100;
const REFRESH_GAP = 1000;
const CHANGES = ["lobby", "invited", "game_started", "your_turn", "game_over"];

interface Page {
  games: GameSummary[];
  next: string | null;
}

/** A number that grows, at a bounded rate, whenever a list may have changed. */
function useRevision(): number {
  const [revision, setRevision] = useState(0);
  useEffect(() => {
    let timer = 0;
    let last = 0;
    const changed = () => {
      timer ||= window.setTimeout(
        () => {
          [timer, last] = [0, Date.now()];
          setRevision((before) => before + 1);
        },
        Math.max(50, last + REFRESH_GAP - Date.now()),
      );
    };
    const stops = [
      onMessage(({ type }) => {
        if (CHANGES.includes(type)) changed();
      }),
      onOpen(() => {
        tell("follow", { stream: "lobby" });
        changed();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
      tell("unfollow", { stream: "lobby" });
    };
  }, []);
  return revision;
}

async function fetchList(path: string, wanted: number): Promise<Page> {
  const list: Page = { games: [], next: null };
  do {
    const limit = Math.min(LONGEST_REQUEST, wanted - list.games.length);
    const cursor = list.next ? `&cursor=${encodeURIComponent(list.next)}` : "";
    const page = await get<Page>(`${path}limit=${limit}${cursor}`);
    list.games.push(...page.games);
    list.next = page.next;
  } while (list.next && list.games.length < wanted);
  return list;
}

function useList(path: string | null, revision: number) {
  const [wanted, setWanted] = useState(PAGE);
  const [list, setList] = useState<Page>();
  useEffect(() => {
    if (!path || revision === 0) return;
    let current = true;
    fetchList(path, wanted).then(
      (fetched) => {
        if (current) setList(fetched);
      },
      () => undefined, // The old list stays until the next change or reconnection.
    );
    return () => {
      current = false;
    };
  }, [path, wanted, revision]);
  return { games: list?.games, more: list?.next ? () => setWanted(wanted * 3) : undefined };
}

/** Whether someone else is waiting for this player. */
const calls = (game: GameSummary) =>
  !!game.waiting_for_you && seatsOf(game).length < game.seats.length;

function standing(game: GameSummary): string {
  const mine = seatsOf(game);
  if (game.waiting_for_you && !calls(game)) return "Carry on";
  if (game.waiting_for_you) return game.status === "waiting" ? "Invitation" : "Your turn";
  if (game.status === "waiting") return "Waiting";
  if (game.status === "active") return mine.length > 0 ? "Their turn" : "Watch";
  const winner = game.result?.winner ?? null;
  if (game.result?.reason === "aborted") return "Called off";
  if (winner === null || mine.length !== 1) return headline(game);
  return mine.includes(winner) ? "You won" : "You lost";
}

function Row({ game, joinable }: { game: GameSummary; joinable: boolean }) {
  const Badge = KINDS[game.game]?.Badge;
  const to = `/g/${game.id}`;
  const join = () => {
    if (player.value) post(`/games/${game.id}/join`).then(() => navigate(to), report);
    else navigate(to);
  };
  return (
    <li>
      <Link to={to}>
        {Badge && <Badge />}
        <span class="what">
          <bdi>{versus(game)}</bdi>
          <span class="muted small">
            {describe(game)} · {ago(serverNow() - game.updated_at)}
          </span>
        </span>
        {!joinable && <span class={classes("tag", calls(game) && "urgent")}>{standing(game)}</span>}
      </Link>
      {joinable && (
        <button onClick={join} aria-label={`Join ${versus(game)}`}>
          Join
        </button>
      )}
    </li>
  );
}

interface ListProps {
  title: string;
  empty: string;
  list: ReturnType<typeof useList>;
  lobby?: boolean;
}

function List({ title, empty, list: { games, more }, lobby = false }: ListProps) {
  return (
    <section class={classes("games", !lobby && games?.some(calls) && "calling")} aria-label={title}>
      <h2 class="caption">{title}</h2>
      {games?.length ? (
        <ul class="card">
          {games.map((game) => (
            <Row key={game.id} game={game} joinable={lobby && seatsOf(game).length === 0} />
          ))}
        </ul>
      ) : (
        !more && <p class="empty">{games ? empty : "Looking…"}</p>
      )}
      {more && (
        <button class="quiet" onClick={more}>
          Show more
        </button>
      )}
    </section>
  );
}

export function GameLists({ signedIn }: { signedIn: boolean }) {
  const revision = useRevision();
  const mine = useList(signedIn ? "/me/games?" : null, revision);
  const lobby = useList("/games?status=waiting&", revision);
  const running = useList("/games?status=active&", revision);
  const others = { ...running, games: running.games?.filter((game) => !seatsOf(game).length) };
  useTitle(mine.games?.some(calls) ? "● Your turn" : "");
  return (
    <div class="lists">
      {signedIn && <List title="Your games" empty="Your games will be kept here." list={mine} />}
      <List title="Lobby" empty="Nobody is waiting for a game." list={lobby} lobby />
      <OnlineBots revision={revision} />
      <List title="Games to watch" empty="Nobody else is playing just now." list={others} />
    </div>
  );
}
