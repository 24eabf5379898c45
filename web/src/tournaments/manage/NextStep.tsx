/** The one thing that a tournament needs of its manager now. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRead } from "../../game/Question";
import { t } from "../../i18n/messages";
import { codeOf } from "../../net/api";
import { confirm } from "../../ui/confirm";
import { useTask } from "../../ui/forms";
import { Fault } from "../../ui/messages";
import { Link } from "../../ui/router";
import { useStore } from "../../ui/store";
import { change, remove } from "../changes";
import { Countdown } from "../Countdown";
import type { Tournament } from "../types";
import { isReplayed } from "../words";
import { isSaving, unsaved } from "./results";

const present = ({ entrants }: Tournament) => entrants.filter((one) => !one.withdrawn).length;

function situation(tournament: Tournament): string {
  const { status, system, round, draft, unfinished, stalled, pairings } = tournament;
  const here = present(tournament);
  if (draft) return t("manage-paired", { round: round + 1 });
  if (status === "waiting")
    return here < 2 ? t("manage-too-few") : t("manage-here", { count: here });
  if (stalled) return t("manage-stalled");
  if (unfinished === 0) {
    const replays = status === "active" && pairings.some((one) => isReplayed(tournament, one));
    const done = t("manage-round-done", { round });
    return system === "arena" ? "" : replays ? `${done} ${t("manage-replays")}` : done;
  }
  const open = pairings.filter(({ black, result }) => black && !result);
  const missing = t("manage-unfinished", { count: unfinished });
  if (open.length < unfinished) return `${missing} ${t("manage-look-earlier")}`;
  const playing = open.filter((one) => one.playing).length;
  if (playing === unfinished) return t("manage-playing", { count: playing });
  return `${missing} ${t(playing > 0 ? "manage-tap-real-winner" : "manage-tap-winner")}`;
}

/** Neighbours in the standings, whether or not they have met, as a draft to swap from. */
function neighbours({ round, entrants, standings }: Tournament) {
  const away = new Set(
    entrants
      .filter(({ withdrawn, byes }) => withdrawn || byes.some((bye) => bye.round === round + 1))
      .map(({ number }) => number),
  );
  const order = standings.map(({ number }) => number).filter((number) => !away.has(number));
  return order.flatMap((white, at) => (at % 2 ? [] : [{ white, black: order[at + 1] }]));
}

/** Whether a draft that was on the screen has gone without starting, and not by our own hand. */
function useLostDraft({ draft, round }: Tournament) {
  const drafted = useRef<number>();
  const [lost, setLost] = useState(false);
  useLayoutEffect(() => {
    setLost(!draft && drafted.current === round + 1);
    drafted.current = draft ? round + 1 : undefined;
  }, [draft, round]);
  return [lost, () => (drafted.current = undefined)] as const;
}

export function NextStep({ tournament, onDone }: { tournament: Tournament; onDone: () => void }) {
  const { id, status, system, round, rounds, draft, unfinished } = tournament;
  const { busy, error, run } = useTask();
  const [lost, expectLoss] = useLostDraft(tournament);
  useStore(unsaved);
  // The second half of a double tap on Pair must not start the round.
  const ready = (useRead(String(draft)) || !draft) && !busy && !isSaving(id);
  const next = `/rounds/${round + 1}`;
  const discard = async () => {
    const title = t("manage-discard-title", { round: round + 1 });
    const text = t("manage-discard-text");
    if (!(await confirm({ title, text, yes: t("manage-discard") }))) return;
    expectLoss();
    await remove(id, next);
  };
  const [unpairable, setUnpairable] = useState(false);
  const advance = (path: string, body: object) =>
    run(() =>
      change(id, path, body).then(onDone, (fault: unknown) => {
        setUnpairable(codeOf(fault) === "no_pairing");
        throw fault;
      }),
    );
  const pairByHand = () =>
    advance("/rounds", { round: round + 1, start: false, pairings: neighbours(tournament) });
  const step = (label: string, path: string, body: object, possible = true) => (
    <button
      class="primary large"
      disabled={!ready || !possible}
      onClick={() => advance(path, body)}
    >
      {label}
    </button>
  );
  const action = () => {
    const enough = status !== "waiting" || present(tournament) >= 2;
    if (status === "over") {
      return (
        <Link to={`/t/${id}/print/standings`} class="button primary large">
          {t("manage-print-standings")}
        </Link>
      );
    }
    if (system === "arena")
      return status === "waiting" && step(t("manage-start-arena"), "/rounds", { round: 1 }, enough);
    if (draft) return step(t("manage-start-round", { round: round + 1 }), next, { start: true });
    if (status === "active" && round === rounds) return null;
    const body = { round: round + 1, start: false };
    return step(t("manage-pair"), "/rounds", body, enough && unfinished === 0);
  };
  return (
    <section class="card next-step" aria-label={t("manage-next-step")}>
      <div class="what">
        <p role="status">{situation(tournament)}</p>
        <Countdown tournament={tournament} />
      </div>
      <div class="row">
        {action()}
        {draft && (
          <button class="large" disabled={!ready} onClick={() => run(discard)}>
            {t("manage-discard")}
          </button>
        )}
      </div>
      {lost && (
        <p class="note" role="status">
          {t("manage-draft-lost")}
        </p>
      )}
      <Fault>{error}</Fault>
      {error && unpairable && system === "swiss" && present(tournament) >= 2 && (
        <button onClick={pairByHand}>{t("manage-pair-anyway")}</button>
      )}
    </section>
  );
}
