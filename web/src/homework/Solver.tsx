/** The screen on which a player solves the exercises, one after another. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../chess/Board";
import { carried, opposite, partsOf, pocketsOf, turnOf } from "../chess/fen";
import { Pocket } from "../chess/Holdings";
import { MoveBox, Stepper } from "../chess/moves";
import { kindLabel, useFairyPieces } from "../chess/pieces";
import type { Shape } from "../chess/shapes";
import { useHand } from "../chess/useHand";
import { t } from "../i18n/messages";
import { useOverdue } from "../net/useAnswer";
import { classes } from "../ui/forms";
import { useKeys } from "../ui/keys";
import { Fault } from "../ui/messages";
import { Link, useTitle } from "../ui/router";
import { explain } from "../ui/words";
import { bottomOf, exerciseName, isFinished, Sign, taskOf } from "./parts";
import { dueWords, isTeacherOf } from "./Rows";
import type { Attempt, Homework, Result } from "./types";
import { type Solving, useAttempt } from "./useAttempt";

const EMPTY_BOARD = { fen: "8/8/8/8/8/8/8/8 w - - 0 1", shapes: [] };

/** The comments since the solver's last move, so that a reply does not sweep one away. */
function commentsAt(attempt: Attempt, at: number): string[] {
  const { steps, mistake } = attempt;
  const replied = turnOf(steps[at]?.fen ?? "") === bottomOf(attempt);
  const shown = [...steps.slice(Math.max(0, replied ? at - 1 : at), at + 1), mistake];
  return shown.flatMap((step) => step?.comment ?? []);
}

function verdictOf({ attempt, verdict, playing, fault }: Solving, overdue: boolean) {
  if (overdue) return t("homework-waiting");
  if (!attempt || fault) return "";
  if (attempt.over && !playing && verdict !== "shown") return t("homework-verdict-solved");
  if (verdict) return t(`homework-verdict-${verdict}`);
  if (attempt.hint?.endsWith("@"))
    return t("homework-hint-drop", { piece: kindLabel(attempt.hint.charAt(0)) });
  return attempt.hint ? t("homework-hint-square", { square: attempt.hint }) : "";
}

function goToTop() {
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

interface ExerciseProps {
  route: string;
  heading: ComponentChildren;
  /** Where to go from a finished exercise. */
  onward: ComponentChildren;
  allDone: boolean;
  onChange: (attempt: Attempt) => void;
  children: ComponentChildren;
}

function Exercise({ route, heading, onward, allDone, onChange, children }: ExerciseProps) {
  const solving = useAttempt(route, onChange);
  const { attempt, at, sent, ready, mistake, verdict, ask, goTo } = solving;
  const overdue = useOverdue(!!sent || (!attempt && !solving.fault));
  const [flipped, setFlipped] = useState(false);
  useFairyPieces(attempt?.pieces);

  const side = attempt ? bottomOf(attempt) : "w";
  const bottom = flipped ? opposite(side) : side;
  const step = mistake ?? attempt?.steps[at] ?? EMPTY_BOARD;
  const trying = sent?.move && attempt?.legal.includes(sent.move) ? sent.move : undefined;
  const shown = trying ? { fen: carried(step.fen, trying), ...partsOf(trying) } : step;
  const hand = useHand({
    fen: shown.fen,
    color: ready && !mistake ? side : null,
    legal: attempt?.legal ?? [],
    onMove: (move) => void ask("moves", move),
  });
  useKeys({ Escape: hand.cancel });

  const hint = ready && !mistake && attempt?.hint?.match(/^[a-h]\d$/)?.[0];
  const hinted: Shape[] = hint ? [{ from: hint, to: hint, color: "blue" }] : [];
  const shapes = [...step.shapes.filter(({ from, to }) => from !== hint || to !== hint), ...hinted];
  const finished = !!attempt?.over;
  const panel = useRef<HTMLDivElement>(null);
  // The field or the button that had the focus goes when the exercise ends.
  useEffect(() => {
    if (finished && document.activeElement === document.body)
      panel.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [finished]);
  const last = (attempt?.steps.length ?? 1) - 1;
  const stepTo = (to: number) => (to === at || to < 0 || to > last ? undefined : () => goTo(to));
  const right = verdict === "right" || (finished && !verdict);
  const tone = verdict?.startsWith("wrong") ? "wrong" : right && "right";
  const tryAgain = () => {
    void ask("restart");
    goToTop();
  };
  return (
    <div class={classes("solver", pocketsOf(step.fen) !== null && "pocketed")}>
      <div class="solver-task">
        {heading}
        <p>{attempt ? taskOf(attempt) : !solving.fault && t("loading")}</p>
      </div>
      <div class="solver-board">
        <Pocket fen={step.fen} color={opposite(bottom)} hand={hand} />
        <Board shown={shown} hand={hand} bottom={bottom} shapes={shapes} />
        <Pocket fen={step.fen} color={bottom} hand={hand} />
      </div>
      <div ref={panel} class="solver-side stack">
        <p class={classes("solver-verdict", !overdue && tone)} role="status">
          {verdictOf(solving, overdue)}
          {finished && allDone && !solving.playing && <span>{t("homework-all-done")}</span>}
        </p>
        {!!solving.fault && <Fault>{explain(solving.fault)}</Fault>}
        {attempt &&
          commentsAt(attempt, at).map((comment, index) => (
            <p key={index} class="card" dir="auto">
              {comment}
            </p>
          ))}
        {attempt?.can_get_help && (
          <div class="row solver-help">
            <button onClick={() => void ask("hint")}>{t("homework-hint")}</button>
            <button onClick={() => void ask("solution")}>{t("homework-show-solution")}</button>
          </div>
        )}
        {finished ? (
          <>
            <div class="row solver-help">
              <button onClick={tryAgain}>{t("try-again")}</button>
              {onward}
            </div>
            <Stepper
              first={stepTo(0)}
              back={stepTo(at - 1)}
              next={stepTo(at + 1)}
              last={stepTo(last)}
              flip={() => setFlipped(!flipped)}
            />
          </>
        ) : (
          <MoveBox onMove={(move) => ask("moves", move)} />
        )}
        {children}
      </div>
    </div>
  );
}

/** The first exercise after `index` that is left to do, going round to the start. */
function nextOpen(results: Result[], index: number): number | undefined {
  const open = results.flatMap((result, place) => (isFinished(result) ? [] : [place]));
  return open.find((place) => place > index) ?? open[0];
}

interface Props {
  homework: Homework;
  /** The number of the exercise to begin with. */
  first?: number;
  children?: ComponentChildren;
}

export function Solver({ homework, first, children }: Props) {
  const { id, exercises, due } = homework;
  const [results, setResults] = useState(() => exercises.map(({ result }) => result));
  const [index, setIndex] = useState(() =>
    first && exercises[first - 1] ? first - 1 : (nextOpen(results, -1) ?? 0),
  );
  useTitle(homework.name);
  const open = (place: number) => {
    setIndex(place);
    goToTop();
  };
  const next = nextOpen(results, index);
  const onward =
    next === undefined ? (
      <Link to={isTeacherOf(homework) ? `/homework/${id}` : "/"} class="button primary">
        {t("done")}
      </Link>
    ) : (
      <button class="primary" onClick={() => open(next)}>
        {t("homework-next")}
      </button>
    );
  return (
    <Exercise
      key={index}
      route={`/homework/${id}/exercises/${index + 1}`}
      heading={
        <h1>
          <bdi>{exerciseName(exercises[index]?.name ?? "", index)}</bdi>
        </h1>
      }
      onward={onward}
      allDone={next === undefined}
      onChange={({ result }) =>
        setResults((all) => all.map((old, place) => (place === index ? result : old)))
      }
    >
      <nav class="card stack" aria-label={t("homework-exercises")}>
        <div>
          <h2>
            <bdi>{homework.name}</bdi>
          </h2>
          <p class="muted small">
            {t("homework-progress", {
              done: results.filter(isFinished).length,
              count: results.length,
            })}
            {due && ` · ${dueWords(due)}`}
          </p>
        </div>
        <ol class="exercise-numbers">
          {results.map((result, place) => (
            <li key={place}>
              <button aria-current={place === index} onClick={() => open(place)}>
                {place + 1}
                <Sign result={result} />
                <span class="unseen">{t(`homework-result-${result}`)}</span>
              </button>
            </li>
          ))}
        </ol>
      </nav>
      {children}
    </Exercise>
  );
}
