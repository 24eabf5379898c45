/** What the screen of a tournament's game adds: where it belongs, and the way back. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { GameSummary, TournamentLink } from "../net/types";
import { Link, navigate } from "../ui/router";
import { timeText, useSecondsUntil } from "./countdown";
import type { Table } from "./session";
import { seatName } from "./words";

const RETURN_AFTER = 8000;

/** The game that its player last saw running. Only its end leads back by itself. */
let watched: string | undefined;

function FirstMove({ table: { game, mine }, by }: { table: Table; by: number }) {
  const time = timeText(useSecondsUntil(by));
  if (game.turn === null) return null;
  return (
    <p class="note" role="timer">
      <bdi>
        {mine.includes(game.turn)
          ? t("game-first-move-yours", { time })
          : t("game-first-move", { name: seatName(game, game.turn), time })}
      </bdi>
    </p>
  );
}

export function TournamentNote({ table }: { table: Table }) {
  const { game, mine } = table;
  const running = game.status === "active";
  const playing = running && mine.length > 0;
  useEffect(() => {
    if (playing) watched = game.id;
  }, [playing, game.id]);
  const by = running && game.tournament?.move_by;
  return by ? <FirstMove table={table} by={by} /> : null;
}

/** A slip of the finger must not take a player out of their game, so they get no link. */
export function EventLine({ table: { game, mine } }: { table: Table }) {
  if (!game.tournament) return null;
  const { id, name, round, board } = game.tournament;
  const title = <bdi>{name}</bdi>;
  return (
    <p class="muted small event">
      {game.status === "active" && mine.length > 0 ? title : <Link to={`/t/${id}`}>{title}</Link>}
      {` · ${t("game-round-board", { round, board })}`}
    </p>
  );
}

function Return({ to, onStay }: { to: string; onStay: () => void }) {
  const [time] = useState(() => performance.now() + RETURN_AFTER);
  const seconds = useSecondsUntil(time, () => performance.now());
  useEffect(() => {
    if (seconds > 0) return;
    // Someone who is writing in the chat, or reporting it, is left to finish.
    if (document.activeElement?.closest("input, dialog")) onStay();
    else navigate(to);
  }, [seconds, to, onStay]);
  return (
    <button aria-label={t("game-stay-label")} onClick={onStay}>
      {t("game-stay", { seconds })}
    </button>
  );
}

/** Stands where a rematch would. */
export function BackToStandings({ game, link }: { game: GameSummary; link: TournamentLink }) {
  const [returning, setReturning] = useState(watched === game.id);
  useEffect(() => {
    watched = undefined;
  }, []);
  const to = `/t/${link.id}`;
  return (
    <div class="row to-standings">
      <Link to={to} class="button primary">
        {t("game-to-standings")}
      </Link>
      {returning && <Return to={to} onStay={() => setReturning(false)} />}
    </div>
  );
}
