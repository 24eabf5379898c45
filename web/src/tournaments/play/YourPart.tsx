/** What a tournament means for the player just now: where to sit, or what to wait for. */
import { useEffect } from "preact/hooks";
import { NameFields, SharedChoice, useSignUp } from "../../account/SignUp";
import { useAwaited } from "../../account/visitors";
import { t } from "../../i18n/messages";
import { player } from "../../net/players";
import { confirm } from "../../ui/confirm";
import { useTask } from "../../ui/forms";
import { Fault } from "../../ui/messages";
import { Link } from "../../ui/router";
import { play } from "../../ui/sound";
import { useStore } from "../../ui/store";
import { change } from "../changes";
import { Countdown } from "../Countdown";
import type { Brief, Entry, Pairing } from "../types";
import { isReplayed, nameOf, numbersBoards, pointsText, takesEntries } from "../words";

function resultWords({ white, result }: Pairing, me: Entry): string {
  const opponent = nameOf({ name: me.opponent });
  const [won, forfeit] = white === me.number ? ["1-0", "+/-"] : ["0-1", "-/+"];
  if (result === "1/2-1/2") return t("tournament-you-drew", { opponent });
  if (result === won) return t("tournament-you-beat", { opponent });
  if (result === forfeit) return t("tournament-you-won-forfeit", { opponent });
  return result?.includes("/")
    ? t("tournament-you-missed", { opponent })
    : t("tournament-you-lost", { opponent });
}

function seatWords({ game }: Brief, { white }: Pairing, me: Entry): string {
  const [opponent, first] = [nameOf({ name: me.opponent }), white === me.number];
  if (game === "chess")
    return first
      ? t("tournament-you-white", { opponent })
      : t("tournament-you-black", { opponent });
  return first ? t("tournament-you-first", { opponent }) : t("tournament-you-second", { opponent });
}

/** A headline, and a line under it. */
function news(tournament: Brief, me: Entry): [string, string] {
  const { status, system, round, rounds, size, real } = tournament;
  const { pairing } = me;
  const wait = real ? t("tournament-wait-board") : t("tournament-wait-game");
  const next = real ? t("tournament-next-board") : t("tournament-next-game");
  const score = me.rank
    ? t("tournament-score", { rank: me.rank, size, points: pointsText(me.points) })
    : "";
  if (pairing?.black && !pairing.result) {
    const seat = seatWords(tournament, pairing, me);
    if (pairing.playing) return [t("tournament-game-on"), seat];
    if (!pairing.real && pairing.game_id)
      return [t("tournament-game-no-result"), t("tournament-ask-organiser")];
    const go = numbersBoards(tournament)
      ? t("tournament-go-to-board", { board: pairing.board })
      : t("tournament-go-to-free-board");
    return pairing.real
      ? [go, `${seat} ${t("tournament-tell-result")}`]
      : [t("tournament-game-starting"), seat];
  }
  if (status === "over")
    return [me.rank === 1 ? t("tournament-came-first") : t("tournament-well-played"), score];
  if (me.withdrawn) return [t("tournament-you-left"), score];
  if (status === "waiting") return [t("tournament-you-are-in"), wait];
  // Between a knockout's games, those who have gone through share the first place.
  const out = system === "knockout" && me.rank !== 1 && !isReplayed(tournament, pairing);
  if (pairing?.black) {
    const more = !out && round !== rounds;
    return [resultWords(pairing, me), more ? `${score} ${next}` : score];
  }
  if (system === "arena") return [t("tournament-waiting-opponent"), wait];
  if (pairing ?? me.bye) {
    const more = round === rounds ? "" : ` ${t("tournament-until-next-round")}`;
    return [t("tournament-you-bye", { round }), `${score}${more}`];
  }
  return out ? [t("tournament-knocked-out"), score] : [t("tournament-no-game", { round }), wait];
}

interface NewsProps {
  tournament: Brief;
  me: Entry;
  /** Whether the player is likely to be waiting here for the next round. */
  waiting: boolean;
}

/** For an entrant, on the tournament's screen and the home screen. */
export function YourNews({ tournament, me, waiting }: NewsProps) {
  const { pairing } = me;
  const [headline, detail] = news(tournament, me);
  const called = pairing?.real && pairing.black && !pairing.result ? pairing.round : 0;
  useEffect(() => {
    if (called) play("notice");
  }, [called]);
  useAwaited(waiting && tournament.status !== "over" && !me.withdrawn, tournament.round);
  return (
    <>
      <div role="status">
        <h2>
          <bdi>{headline}</bdi>
        </h2>
        <p>
          <bdi>{detail}</bdi>
        </p>
      </div>
      {pairing?.playing && (
        <Link to={`/g/${pairing.game_id ?? ""}`} class="button primary large">
          {t("tournament-go-to-game")}
        </Link>
      )}
      {!tournament.can_manage && <Countdown tournament={tournament} />}
    </>
  );
}

function Join({ tournament: { id, me } }: { tournament: Brief }) {
  const signedIn = useStore(player);
  const signUp = useSignUp();
  const { busy, error, submit } = useTask();
  const join = async () => {
    await signUp.ensure();
    await change(id, "/join");
  };
  return (
    <form class="stack" onSubmit={submit(join)}>
      {!signedIn && <NameFields signUp={signUp} label={t("tournament-name-or-code")} />}
      {!signedIn && <SharedChoice />}
      <button class="primary large" disabled={busy}>
        {me ? t("tournament-play-again") : t("tournament-join")}
      </button>
      <Fault>{error}</Fault>
    </form>
  );
}

export function YourPart({ tournament }: { tournament: Brief }) {
  const { me, open, can_join, can_manage } = tournament;
  const stranger = !useStore(player) && open && takesEntries(tournament);
  const joins = stranger || (can_join && (me ? me.withdrawn : !can_manage));
  if (!me && !joins) return can_manage ? null : <Countdown tournament={tournament} />;
  return (
    <section class="card your-part stack" aria-label={t("tournament-your-part")}>
      {me && <YourNews tournament={tournament} me={me} waiting />}
      {joins && <Join tournament={tournament} />}
    </section>
  );
}

export function Leave({ tournament: { id, me, status, system, open } }: { tournament: Brief }) {
  const { busy, error, run } = useTask();
  if (!me || me.withdrawn || status === "over") return null;
  const leave = async () => {
    const forfeits = status === "active" && system !== "swiss" && system !== "arena";
    const back = open ? t("tournament-leave-rejoin") : t("tournament-leave-ask");
    const text = forfeits ? t("tournament-leave-forfeits") : back;
    if (
      await confirm({
        title: t("tournament-leave-title"),
        text,
        yes: t("game-leave"),
        cancel: t("tournament-stay"),
      })
    )
      await change(id, "/leave");
  };
  return (
    <>
      <button class="quiet" disabled={busy} onClick={() => run(leave)}>
        {t("tournament-leave")}
      </button>
      <Fault>{error}</Fault>
    </>
  );
}
