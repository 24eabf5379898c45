/** Games as lines of a list, and as small live boards. */
import type { ComponentChildren } from "preact";
import { describe, KINDS, termsOf } from "../game/kinds";
import { seatOnOffer, seatsOf } from "../game/session";
import { usePreview } from "../game/usePreview";
import { headline, versus } from "../game/words";
import { ago, date } from "../i18n/formats";
import { t } from "../i18n/messages";
import { post } from "../net/api";
import { player } from "../net/players";
import { serverNow } from "../net/socket";
import type { GameSummary } from "../net/types";
import { classes } from "../ui/forms";
import { Fault, report } from "../ui/messages";
import { Link, navigate } from "../ui/router";
import { explain } from "../ui/words";
import type { GameList } from "./useList";

const DAY = 24 * 60 * 60 * 1000;

/** Whether someone else is waiting for this player. */
export const calls = (game: GameSummary) =>
  !!game.waiting_for_you && seatsOf(game).length < game.seats.length;

function standing(game: GameSummary): string {
  const mine = seatsOf(game);
  if (game.status === "active" && game.aside) return t("home-aside");
  if (game.waiting_for_you && !calls(game)) return t("home-carry-on");
  if (game.waiting_for_you)
    return game.status === "waiting" ? t("home-invitation") : t("game-your-turn");
  if (game.status === "waiting") return t("home-waiting");
  if (game.status === "active")
    return mine.length > 0 ? t("home-their-turn") : t("home-watch-game");
  const winner = game.result?.winner ?? null;
  if (game.result?.reason === "aborted") return t("home-called-off");
  if (winner === null || mine.length !== 1) return headline(game);
  return mine.includes(winner) ? t("home-won") : t("home-lost");
}

const Standing = ({ game }: { game: GameSummary }) => (
  <bdi class={classes("tag", calls(game) && "urgent")}>{standing(game)}</bdi>
);

const when = (time: number) => (serverNow() - time < DAY ? ago(serverNow() - time) : date(time));

function Row({ game }: { game: GameSummary }) {
  const Badge = KINDS[game.game]?.Badge;
  const to = `/g/${game.id}`;
  const offered = game.status === "waiting" && seatsOf(game).length === 0;
  const joinable = offered && game.lobby;
  const join = () => {
    if (player.value) post(`/games/${game.id}/join`).then(() => navigate(to), report);
    else navigate(to);
  };
  return (
    <li>
      <Link to={to}>
        {Badge && <Badge />}
        <span class="what">
          <bdi>
            {game.seats.some((seat) => seat?.id)
              ? versus(game)
              : t("home-game-from", {
                  players: versus(game),
                  name: game.creator.name ?? t("someone"),
                })}
          </bdi>
          <span class="muted small">
            {describe(game)} · {when(game.updated_at)}
          </span>
          {offered && <span class="muted small">{termsOf(game, seatOnOffer(game))}</span>}
        </span>
        {!joinable && <Standing game={game} />}
      </Link>
      {joinable && (
        <button onClick={join} aria-label={t("home-join-game", { players: versus(game) })}>
          {t("home-join")}
        </button>
      )}
    </li>
  );
}

export const Rows = ({ games }: { games: GameSummary[] }) =>
  games.length > 0 ? (
    <ul class="card rows">
      {games.map((game) => (
        <Row key={game.id} game={game} />
      ))}
    </ul>
  ) : null;

function LiveBoard({ game }: { game: GameSummary }) {
  const live = usePreview(game.id);
  const Preview = KINDS[game.game]?.Preview;
  const yours = live && { waiting_for_you: seatsOf(live).includes(live.turn ?? -1) };
  return (
    <li>
      <Link to={`/g/${game.id}`} class="card">
        <span class="preview" aria-hidden="true">
          {live && Preview && <Preview game={live} />}
        </span>
        <span class="what">
          <bdi>{versus(game)}</bdi>
          <span class="muted small">{describe(game)}</span>
        </span>
        <Standing game={{ ...game, ...live, ...yours }} />
      </Link>
    </li>
  );
}

export const LiveBoards = ({ games }: { games: GameSummary[] }) =>
  games.length > 0 ? (
    <ul class="live-boards">
      {games.map((game) => (
        <LiveBoard key={game.id} game={game} />
      ))}
    </ul>
  ) : null;

interface SectionProps {
  title: string;
  /** The words for an empty list. */
  empty?: string;
  lists: GameList[];
  children: ComponentChildren;
}

export function Section({ title, empty, lists, children }: SectionProps) {
  const longer = lists.flatMap(({ more }) => more ?? []);
  const fault = lists.find((list) => list.fault)?.fault;
  const none = longer.length === 0 && !fault && lists.every(({ games }) => !games?.length);
  if (none && !empty) return null;
  return (
    <section class="games" aria-label={title}>
      <h2 class="caption">{title}</h2>
      {none ? (
        <p class="empty">{lists.every(({ games }) => games) ? empty : t("looking")}</p>
      ) : (
        children
      )}
      <Fault>{fault ? explain(fault) : undefined}</Fault>
      {longer.length > 0 && (
        <button class="quiet" onClick={() => longer.forEach((more) => more())}>
          {t("show-more")}
        </button>
      )}
    </section>
  );
}
