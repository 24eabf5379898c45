/** A player's attempt at one exercise. The server judges, and this plays its answers on the board. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announceMove } from "../chess/announceMove";
import { soundOf } from "../chess/moves";
import { codeOf, get, post } from "../net/api";
import { persist } from "../net/useFetched";
import { play } from "../ui/sound";
import { useLatest } from "../ui/store";
import { isFinished } from "./parts";
import type { Attempt, Step } from "./types";

const PAUSE = 500;
/** For a move that is worth a look before the next. */
const LONG_PAUSE = 1100;

interface State {
  attempt?: Attempt;
  /** The step on the board. */
  at: number;
  /** The board goes on by itself to the last step. */
  playing?: boolean;
  /** A request is on its way, with this move if it is one. */
  sent?: { move?: string };
  /** A wrong move, while it is on the board. */
  mistake?: Step;
  verdict?: "right" | "wrong" | "wrong-again" | "shown";
  /** It is put into words when shown, as the language may change to read it. */
  fault?: unknown;
}

const lastStep = (attempt: Attempt) => attempt.steps.length - 1;

/** A new exercise begins with the other side's move, if it has one. */
const opened = (attempt: Attempt): State => {
  const playing = attempt.result === "new";
  const verdict = attempt.over && attempt.result === "shown" ? "shown" : undefined;
  return { attempt, at: playing ? 0 : lastStep(attempt), playing, verdict };
};

function moved(before: Attempt, attempt: Attempt): State {
  const at = lastStep(before);
  if (!attempt.mistake) return { attempt, at: at + 1, playing: true, verdict: "right" };
  const repeated = attempt.wrong === before.wrong && !isFinished(attempt.result);
  const verdict = repeated ? "wrong-again" : "wrong";
  return { attempt, at, mistake: attempt.mistake, verdict };
}

export function useAttempt(route: string, onChange: (attempt: Attempt) => void) {
  const [state, setState] = useState<State>({ at: 0 });
  const [readings, setReadings] = useState(0);
  const giveUp = useRef<() => void>();
  const changed = useLatest(onChange);
  const { attempt, at, mistake, sent } = state;
  const playing = !!attempt && !!state.playing && at < lastStep(attempt);

  useEffect(() => {
    const stop = persist(
      () => get<Attempt>(route),
      (read) => setState(opened(read)),
      (fault) => setState({ at: 0, fault }),
    );
    return () => {
      stop();
      giveUp.current?.();
    };
  }, [route, readings]);
  useLayoutEffect(() => attempt && changed.current(attempt), [attempt, changed]);

  const step = attempt?.steps[at];
  const lingers = !!mistake || !!step?.shapes.length || state.verdict === "shown";
  useEffect(() => {
    if (!playing && !mistake) return;
    const goOn = () =>
      setState((now) => (mistake ? { ...now, mistake: undefined } : { ...now, at: at + 1 }));
    const timer = setTimeout(goOn, lingers ? LONG_PAUSE : PAUSE);
    return () => clearTimeout(timer);
  }, [playing, mistake, at, lingers]);

  const variant = attempt?.variant ?? "standard";
  const heard = state.playing ? step : undefined;
  useEffect(() => {
    if (!heard?.san) return;
    play(soundOf(heard.san));
    announceMove(variant, heard.san, heard.fen);
  }, [heard, variant]);

  const ready = !!attempt && !attempt.over && !sent && !playing;

  /** Each request is safe to send again, so it is sent until the server answers. */
  const ask = (what: "moves" | "hint" | "solution" | "restart", move?: string) =>
    new Promise<boolean>((resolve) => {
      if (!attempt || (what === "restart" ? sent : !ready)) {
        resolve(false);
        return;
      }
      const ply = lastStep(attempt);
      setState({ attempt, at: ply, sent: { move } });
      giveUp.current = persist(
        () => post<Attempt>(`${route}/${what}`, what === "restart" ? {} : { ply, move }),
        (answer) => {
          if (move) setState(moved(attempt, answer));
          else if (what === "hint") setState({ attempt: answer, at: ply });
          else if (what === "restart") setState({ attempt: answer, at: 0, playing: true });
          else setState({ attempt: answer, at: ply, playing: true, verdict: "shown" });
          resolve(true);
        },
        (fault) => {
          if (codeOf(fault) === "stale") setReadings(readings + 1);
          else setState({ attempt, at: ply, fault });
          resolve(false);
        },
      );
    });

  const goTo = (to: number) => setState({ attempt, at: to, verdict: state.verdict });
  return { ...state, playing, ready, ask, goTo };
}

export type Solving = ReturnType<typeof useAttempt>;
