/** A tournament for a whole room to read. It needs nobody at the keyboard. */
import { options } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAwaited } from "../../account/visitors";
import { rightToLeft } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { Choice } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Fault } from "../../ui/messages";
import { Link, useTitle } from "../../ui/router";
import { forOthers, QrCode } from "../../ui/share";
import { stored, useStore } from "../../ui/store";
import { explain } from "../../ui/words";
import { Countdown } from "../Countdown";
import type { Tournament } from "../types";
import { Unopened } from "../Unopened";
import { useTournament } from "../useTournament";
import { progress } from "../words";
import { boards, entrants, inPlay, pairings, standings } from "./listings";
import { Pages } from "./Pages";

const PAGE_TIME = 10_000;
const FRAME_TIME = 200;

const VIEWS = ["automatic", "pairings", "boards", "standings"] as const;

type View = (typeof VIEWS)[number];

const chosenView = stored<View>("projector", "automatic", "tab");

/** The lists that take turns in the main part of the screen, and the one beside them. */
function arrange(tournament: Tournament, view: View) {
  if (view !== "automatic") return { main: [{ pairings, boards, standings }[view](tournament)] };
  if (tournament.status === "waiting") return { main: [entrants(tournament)] };
  const main = inPlay(tournament);
  return main.length > 0
    ? { main, side: standings(tournament) }
    : { main: [standings(tournament)] };
}

/** Counts the pages that have been turned. It starts again for each new `subject`. */
function useTurns(subject: string) {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  useLayoutEffect(() => setTurn(0), [subject]);
  useLayoutEffect(() => {
    const timer = paused ? undefined : setTimeout(setTurn, PAGE_TIME, turn + 1);
    return () => clearTimeout(timer);
  }, [turn, paused, subject]);
  const step = (by: number) => () => setTurn((now) => now + by);
  return { turn, paused, back: step(-1), next: step(1), toggle: () => setPaused(!paused) };
}

/** Hides the header, and keeps the screen from going to sleep where the browser allows that. */
function useWholeScreen() {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const stayAwake = () => {
      if ("wakeLock" in navigator && !document.hidden)
        lock = navigator.wakeLock.request().catch(() => undefined);
    };
    stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
    document.documentElement.classList.add("projecting");
    return () => {
      document.documentElement.classList.remove("projecting");
      document.removeEventListener("visibilitychange", stayAwake);
      void lock?.then((held) => held?.release());
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
}

/** A frame with 50 boards costs the browser about 10 ms, however little has changed. So moves and
 * the ticks of clocks, which come at any moment, share five frames a second. */
function useSharedFrames() {
  useLayoutEffect(() => {
    options.debounceRendering = (render) =>
      setTimeout(render, FRAME_TIME - (performance.now() % FRAME_TIME));
    return () => delete options.debounceRendering;
  }, []);
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => undefined);
}

function JoinLink({ url }: { url: string }) {
  const link = forOthers(url);
  return (
    <section class="join-link" aria-label={t("home-join")}>
      <h2>{t("projector-scan")}</h2>
      <QrCode text={link} />
      <p class="mono" dir="ltr">
        {link.replace(/^http:\/\//, "")}
      </p>
    </section>
  );
}

function Show({ tournament, fault }: { tournament: Tournament; fault: unknown }) {
  const { id, name, status, round, system, open, url, seq } = tournament;
  const view = useStore(chosenView);
  const { main, side } = useMemo(() => arrange(tournament, view), [tournament, view]);
  const subject = `${view} ${system === "arena" ? 0 : round} ${main[0]?.title ?? ""}`;
  const { turn, paused, back, next, toggle } = useTurns(subject);
  const fullScreen = document.fullscreenEnabled ? toggleFullScreen : undefined;
  const [ArrowLeft, ArrowRight] = rightToLeft() ? [next, back] : [back, next];
  useKeys({ ArrowLeft, ArrowRight, PageUp: back, PageDown: next, " ": toggle });
  useAwaited(status !== "over", seq);
  useWholeScreen();
  useSharedFrames();
  useTitle(name);
  return (
    <div class="projector">
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Countdown tournament={tournament} />
        <p>{progress(tournament)}</p>
      </header>
      <div class="panels">
        <Pages listings={main} turn={turn} />
        {side && <Pages listings={[side]} turn={turn} />}
        {open && status === "waiting" && <JoinLink url={url} />}
      </div>
      <footer class="row wrap bare-label twos-on-phones">
        <Choice
          label={t("projector-show")}
          value={view}
          options={VIEWS.map((one) => [one, t(`projector-view-${one}`)] as const)}
          onChange={(to) => chosenView.set(to)}
        />
        <IconButton icon="back" label={t("projector-previous")} onClick={back} />
        <button class="quiet" onClick={toggle}>
          {paused ? t("projector-turn") : t("projector-hold")}
        </button>
        <IconButton icon="next" label={t("projector-next")} onClick={next} />
        <Fault>{fault ? explain(fault) : undefined}</Fault>
        {fullScreen && (
          <button class="quiet" onClick={fullScreen}>
            {t("projector-full-screen")}
          </button>
        )}
        <Link to={`/t/${id}`} class="button quiet">
          {t("close")}
        </Link>
      </footer>
    </div>
  );
}

export function Projector({ id }: { id: string }) {
  const { value, fault } = useTournament(id);
  return value ? <Show tournament={value} fault={fault} /> : <Unopened fault={fault} />;
}
