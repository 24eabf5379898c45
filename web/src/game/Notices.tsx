/** Challenges, rematches and games that need the player, on whatever screen is open. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { get, post } from "../net/api";
import { onPlayerChange, player } from "../net/players";
import { onMessage, onOpen, serverNow } from "../net/socket";
import type { GameSummary } from "../net/types";
import { persist } from "../net/useFetched";
import { Icon, IconButton } from "../ui/Icon";
import { announce, report } from "../ui/messages";
import { navigate, path } from "../ui/router";
import { play } from "../ui/sound";
import { Store, stored, useStore } from "../ui/store";
import { decline } from "./create";
import { describe, isLive, termsOf } from "./kinds";
import { useRead } from "./Question";
import { seatOnOffer, seatsOf } from "./session";
import { versus } from "./words";

const NEWS = ["invited", "game_started", "your_turn", "game_over"];
/** News that comes within this time is read together. */
const GATHER = 300;
/** After this long without a move, nobody is likely to be waiting at the board. */
export const STALE_AFTER = 10 * 60_000;
const DISMISSALS_KEPT = 200;

/** Whether the screen has a running game of the player's, which only urgent news may cover unasked. */
export const playing = new Store(false);

const games = new Store<GameSummary[]>([]);
const dismissed = stored<string[]>("dismissed", [], "tab");

/** The screen of a game, and that of the game before it, have the news themselves. */
const isInView = ({ id, rematch_of, status }: GameSummary) =>
  path.value === `/g/${id}` || (status === "waiting" && path.value === `/g/${rematch_of ?? ""}`);

const keyOf = (game: GameSummary, matter: string | number) =>
  `${player.value?.id ?? ""} ${game.id} ${matter}`;

function dismiss(key: string) {
  if (!dismissed.value.includes(key))
    dismissed.set([...dismissed.value, key].slice(-DISMISSALS_KEPT));
}

interface News {
  game: GameSummary;
  key: string;
  headline: string;
  /** Overlooking it loses a game by forfeit. */
  urgent?: boolean;
}

function newsOf(game: GameSummary): News | undefined {
  const news = (matter: string | number, headline: string, urgent = false) =>
    dismissed.value.includes(keyOf(game, matter))
      ? undefined
      : { game, key: keyOf(game, matter), headline, urgent };
  if (game.status === "waiting") {
    const words = game.rematch_of ? "game-offers-rematch" : "game-challenges-you";
    return game.waiting_for_you
      ? news("invited", t(words, { name: game.creator.name ?? t("someone") }))
      : undefined;
  }
  const people = game.seats.filter((seat) => seat?.id).length;
  const mine = seatsOf(game);
  if (game.status === "over" || game.aside || [0, people].includes(mine.length)) return undefined;
  if (serverNow() - game.updated_at > STALE_AFTER) return undefined;
  if (game.ply <= (mine[0] ?? 0) && !dismissed.value.includes(keyOf(game, "started")))
    return game.tournament
      ? news("started", t("game-news-tournament", { players: versus(game) }), isLive(game))
      : news("started", t("game-news-started", { players: versus(game) }));
  return game.waiting_for_you && isLive(game)
    ? news(game.ply, t("game-news-turn", { players: versus(game) }))
    : undefined;
}

export function followNotices() {
  let timer = 0;
  let stopReading: (() => void) | undefined;
  const read = () => {
    timer = 0;
    stopReading?.();
    if (!player.value) return;
    stopReading = persist(
      () => get<{ games: GameSummary[] }>("/me/games?limit=20"),
      (page) => games.set(page.games),
    );
  };
  const refresh = () => void (timer ||= window.setTimeout(read, GATHER));
  onPlayerChange("id", () => {
    stopReading?.();
    games.set([]);
  });
  // What is known of the game that was on the screen is out of date by now.
  let last = path.value;
  path.subscribe(() => {
    games.set(games.value.filter(({ id }) => last !== `/g/${id}`));
    if (last.startsWith("/g/")) refresh();
    last = path.value;
  });
  onOpen(refresh);
  onMessage(({ type, game_id: id = "" }) => {
    if (NEWS.includes(type) && path.value !== `/g/${id}`) refresh();
  });
}

/** The player has seen that this game has started. */
export const noteStart = (game: GameSummary) => dismiss(keyOf(game, "started"));

function Notice({ news: { game, key, headline } }: { news: News }) {
  const read = useRead(key);
  const onClose = () => dismiss(key);
  const open = () => navigate(`/g/${game.id}`);
  const waiting = game.status === "waiting";
  return (
    <section
      class="card notice stack"
      aria-label={waiting ? t("game-news-challenge") : t("game-news-yours")}
    >
      <div class="row">
        <span class="what">
          <bdi>{headline}</bdi>
          <span class="muted small">
            {describe(game)}. {waiting && termsOf(game, seatOnOffer(game))}
          </span>
        </span>
        <IconButton icon="close" label={t("game-news-later")} onClick={onClose} />
      </div>
      {waiting ? (
        <div class="row even">
          <button
            class="primary"
            disabled={!read}
            onClick={() => void post(`/games/${game.id}/join`).then(open, report)}
          >
            {t("accept")}
          </button>
          <button disabled={!read} onClick={() => void decline(game).then(onClose, report)}>
            {t("decline")}
          </button>
        </div>
      ) : (
        <button class="primary" onClick={open}>
          {t("game-go")}
        </button>
      )}
    </section>
  );
}

/** In the page's header. During a game it is only a button, until that is pressed, unless the news is urgent. */
export function Notices() {
  useStore(path);
  const busy = useStore(playing);
  const [asked, setAsked] = useState(false);
  useStore(dismissed);
  const all = useStore(games)
    .filter((game) => !isInView(game))
    .map(newsOf);
  const news = all.find((one) => one?.urgent) ?? all.find(Boolean);
  const folded = busy && !news?.urgent;
  const [key, headline] = [news?.key, news?.headline];
  useEffect(() => {
    setAsked(false);
    if (!headline) return;
    announce(`${headline}.`);
    play("notice");
  }, [key, headline]);
  if (!news) return null;
  return (
    <>
      {folded && (
        <button
          class="primary bell"
          aria-label={headline}
          aria-expanded={asked}
          onClick={() => setAsked(!asked)}
        >
          <Icon name="bell" />
        </button>
      )}
      {(asked || !folded) && <Notice news={news} />}
    </>
  );
}
