/** What a tournament means for the player just now: where to sit, or what to wait for. */
import { useEffect } from "preact/hooks";
import { NameFields, SharedChoice, useSignUp } from "../../account/SignUp";
import { useAwaited } from "../../account/visitors";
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
  if (result === "1/2-1/2") return `You drew with ${opponent}`;
  if (result === won) return `You beat ${opponent}`;
  if (result === forfeit) return `You won, as ${opponent} did not come`;
  return result?.includes("/")
    ? `You missed your game with ${opponent}`
    : `You lost to ${opponent}`;
}

function seatWords({ game }: Brief, { white }: Pairing, me: Entry): string {
  const [opponent, first] = [nameOf({ name: me.opponent }), white === me.number];
  if (game === "chess")
    return first ? `You have White against ${opponent}.` : `You have Black against ${opponent}.`;
  return first ? `You go first, against ${opponent}.` : `You go second, against ${opponent}.`;
}

/** A headline, and a line under it. */
function news(tournament: Brief, me: Entry): [string, string] {
  const { status, system, round, rounds, size, real } = tournament;
  const { pairing } = me;
  const wait = real ? "Your board will be shown here." : "Your game will open by itself.";
  const next = real ? "Your next board will be shown here." : "Your next game will open by itself.";
  const score = me.rank ? `Place: ${me.rank} of ${size}. Points: ${pointsText(me.points)}.` : "";
  if (pairing?.black && !pairing.result) {
    const seat = seatWords(tournament, pairing, me);
    if (pairing.playing) return ["Your game is on", seat];
    if (!pairing.real && pairing.game_id) return ["Your game has no result", "Ask the organiser."];
    const go = numbersBoards(tournament) ? `Go to board ${pairing.board}` : "Go to a free board";
    return pairing.real
      ? [go, `${seat} Tell the organiser the result.`]
      : ["Your game is starting", seat];
  }
  if (status === "over") return [me.rank === 1 ? "You came first!" : "Well played!", score];
  if (me.withdrawn) return ["You have left this tournament", score];
  if (status === "waiting") return ["You are in", wait];
  // Between a knockout's games, those who have gone through share the first place.
  const out = system === "knockout" && me.rank !== 1 && !isReplayed(tournament, pairing);
  if (pairing?.black) {
    const more = !out && round !== rounds;
    return [resultWords(pairing, me), more ? `${score} ${next}` : score];
  }
  if (system === "arena") return ["Waiting for an opponent", wait];
  if (pairing ?? me.bye) {
    const more = round === rounds ? "" : " You have no game until the next round.";
    return [`You have a bye in round ${round}`, `${score}${more}`];
  }
  return out
    ? ["You are out of the knockout", score]
    : [`You have no game in round ${round}`, wait];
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
          Go to your game
        </Link>
      )}
      {!tournament.may_manage && <Countdown tournament={tournament} />}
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
      {!signedIn && <NameFields signUp={signUp} label="Your name, or your sign-in code" />}
      {!signedIn && <SharedChoice />}
      <button class="primary large" disabled={busy}>
        {me ? "Play again" : "Join the tournament"}
      </button>
      <Fault>{error}</Fault>
    </form>
  );
}

export function YourPart({ tournament }: { tournament: Brief }) {
  const { me, open, may_join, may_manage } = tournament;
  const stranger = !useStore(player) && open && takesEntries(tournament);
  const joins = stranger || (may_join && (me ? me.withdrawn : !may_manage));
  if (!me && !joins) return may_manage ? null : <Countdown tournament={tournament} />;
  return (
    <section class="card your-part stack" aria-label="Your part">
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
    const back = open ? "You can join again later." : "To come back, ask the organiser.";
    const text = forfeits ? "You lose your games to come." : back;
    if (await confirm({ title: "Leave the tournament?", text, yes: "Leave", cancel: "Stay" }))
      await change(id, "/leave");
  };
  return (
    <>
      <button class="quiet" disabled={busy} onClick={() => run(leave)}>
        Leave the tournament
      </button>
      <Fault>{error}</Fault>
    </>
  );
}
