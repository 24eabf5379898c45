import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { NotFound } from "../account/NotFound";
import { t } from "../i18n/messages";
import { outbox, pendingIn } from "../net/outbox";
import { clockRuns } from "../net/socket";
import { announce, Problem } from "../ui/messages";
import { useTitle } from "../ui/router";
import { play } from "../ui/sound";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";
import { CalledOff } from "./CalledOff";
import { Invitation } from "./Invitation";
import { isLive, KINDS } from "./kinds";
import { inheritLabels } from "./labels";
import { noteStart, playing } from "./Notices";
import { seatsOf, Session, type Table } from "./session";
import { headline, versus } from "./words";

function title({ game, mine }: Table): string {
  if (game.status === "waiting") return t("game-waiting");
  if (game.status === "over") return `${headline(game)} · ${versus(game)}`;
  const yours = game.turn !== null && mine.includes(game.turn);
  return `${yours ? `● ${t("game-your-turn")} · ` : ""}${versus(game)}`;
}

function Room({ table }: { table: Table }) {
  const { game } = table;
  const waited = useRef(game.status === "waiting");
  useTitle(title(table));
  useEffect(() => {
    if (!waited.current || game.status !== "active") return;
    play("notice");
    announce(t("game-started"));
  }, [game.status]);
  useEffect(() => {
    inheritLabels(game);
    if (game.status === "active") noteStart(game);
  }, [game]);
  const engaged = game.status === "active" && table.mine.length > 0;
  const timed = game.state.time_left !== null && isLive(game);
  useLayoutEffect(() => {
    playing.set(engaged);
    clockRuns.set(engaged && timed);
    return () => {
      playing.set(false);
      clockRuns.set(false);
    };
  }, [engaged, timed]);

  const kind = KINDS[game.game];
  if (!kind)
    return (
      <Problem title={t("game-unknown")}>{t("game-unknown-text", { game: game.game })}</Problem>
    );
  if (game.status === "waiting") return <Invitation table={table} />;
  if (game.seats.includes(null)) return <CalledOff table={table} />;
  return (
    <>
      <h1 class="unseen">
        {kind.title}: {versus(game)}
      </h1>
      <kind.Screen table={table} />
    </>
  );
}

export function GamePage({ id }: { id: string }) {
  const session = useMemo(() => new Session(id), [id]);
  useLayoutEffect(() => session.open(), [session]);
  const snapshot = useStore(session.snapshot);
  useStore(outbox);
  const pending = pendingIn(id);
  const failure = useStore(session.failure);
  if (failure?.status === 404)
    return <NotFound title={t("game-missing")}>{t("game-missing-advice")}</NotFound>;
  if (failure) return <Problem title={t("game-unopened")}>{explain(failure)}</Problem>;
  if (!snapshot) return <p class="loading">{t("game-opening")}</p>;
  return <Room table={{ ...snapshot, session, pending, mine: seatsOf(snapshot.game) }} />;
}
