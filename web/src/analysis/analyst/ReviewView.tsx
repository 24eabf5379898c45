/** A game's review: its graph, each side's errors, and what was better than the move shown. */
import { useEffect } from "preact/hooks";
import { turnOf } from "../../chess/fen";
import { numbered } from "../../chess/numbered";
import type { Color, LastMove } from "../../chess/types";
import { number } from "../../i18n/formats";
import { rich, t } from "../../i18n/messages";
import { classes } from "../../ui/forms";
import { Button } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { type Current, gameKey } from "../notebook/current";
import { playMoves, visit } from "../notebook/navigation";
import { nodeAt, pathTo } from "../notebook/tree";
import { Blunders } from "./Blunders";
import { Graph } from "./Graph";
import { Mark } from "./Mark";
import { type Review, startReview, stopReview } from "./review";
import type { Finding } from "./types";
import { findingsOf, MARKS } from "./words";

const SIDES: Color[] = ["w", "b"];

interface Props {
  now: Current;
  review: Review;
}

function Tally({ now: { tree, at }, review: { path, found } }: Props) {
  const movesBy = (color: Color) =>
    found.flatMap((one, ply) =>
      ply > 0 && turnOf(nodeAt(tree, path[ply - 1] ?? 0).fen) === color ? { ...one, ply } : [],
    );
  const cell = (finding: Finding, color: Color) => {
    const plies = movesBy(color).flatMap((one) =>
      findingsOf(one).includes(finding) ? one.ply : [],
    );
    const next = plies.find((ply) => ply > path.indexOf(at)) ?? plies[0];
    const label = t("review-count", {
      findings: t("review-findings", { finding }),
      color,
      count: plies.length,
    });
    return (
      <td key={color}>
        {next === undefined ? (
          "0"
        ) : (
          <button
            aria-label={label}
            title={t("review-show-next")}
            onClick={() => visit(path[next] ?? 0)}
          >
            {plies.length}
          </button>
        )}
      </td>
    );
  };
  const accuracy = (color: Color) => {
    const percent = movesBy(color).at(-1)?.accuracy;
    return (
      <td key={color}>
        {percent === undefined ? "–" : number(percent / 100, { style: "percent" })}
      </td>
    );
  };
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {SIDES.map((color) => (
            <th key={color} scope="col">
              {t(color === "w" ? "white" : "black")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy">
          <th scope="row">{t("review-accuracy")}</th>
          {SIDES.map(accuracy)}
        </tr>
        {(Object.keys(MARKS) as Finding[]).map((finding) => (
          <tr key={finding}>
            <th scope="row">
              <Mark finding={finding} />
              {t("review-findings", { finding })}
            </th>
            {SIDES.map((color) => cell(finding, color))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Advice({ now, review: { path, found } }: Props) {
  const here = found[path.indexOf(now.at)];
  const [finding] = findingsOf(here);
  const better: LastMove[] = here?.missed_mate ? [here.missed_mate] : (here?.better ?? []);
  const node = nodeAt(now.tree, now.at);
  const from = node.parent ?? 0;
  const { fen } = nodeAt(now.tree, from);
  const show = () =>
    void playMoves(
      from,
      better.map((one) => one.move),
    );
  const move = better[0]?.san ?? "";
  // It keeps its place without a finding, so that nothing moves under a finger.
  return (
    <div role="status" class={classes("advice", finding)}>
      {finding ? (
        <>
          <p>
            {rich("review-move-was", { finding, move: <b dir="ltr">{numbered(fen, [node])}</b> })}
          </p>
          <button aria-label={t("review-show-instead", { move })} onClick={show}>
            {t("review-show", { move })}
          </button>
        </>
      ) : (
        <p class="muted">{t("review-hint")}</p>
      )}
    </div>
  );
}

export function ReviewView(props: Props) {
  const { now, review } = props;
  const { tree } = now;
  const { path, found, running, finished, error } = review;
  const due = path.length > 1 && !running && !(finished && found.length === path.length);
  const [key, over] = [gameKey(now), now.notebook.source?.over];
  // Whoever comes from a finished game has come for its review.
  useEffect(() => {
    if (over && due && !finished) void startReview(now);
    return stopReview;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each game
  }, [key, over]);

  const nameOf = (ply: number) =>
    ply === 0
      ? t("analysis-start")
      : numbered(nodeAt(tree, path[ply - 1] ?? 0).fen, [nodeAt(tree, path[ply] ?? 0)]);
  const ply = pathTo(tree, now.at).filter((id, index) => id === path[index]).length - 1;
  return (
    <section class="review" aria-label={t("analysis-pane-review")} tabIndex={0}>
      <h2>{t("analysis-pane-review")}</h2>
      {path.length < 2 && <p class="muted small">{t("review-no-moves")}</p>}
      {(running || finished) && path.length > 1 && (
        <Graph review={review} ply={ply} nameOf={nameOf} onGo={(to) => visit(path[to] ?? 0)} />
      )}
      {running && (
        <progress aria-label={t("review-progress")} value={found.length} max={path.length} />
      )}
      {finished && <Tally {...props} />}
      {finished && due && (
        <p class="muted small">{t("review-rest", { move: nameOf(found.length - 1) })}</p>
      )}
      <Fault>{error}</Fault>
      {due && (
        <Button
          icon="graph"
          label={t(finished || error ? "review-again" : "review-start")}
          onClick={() => void startReview(now)}
        />
      )}
      {finished && <Blunders {...props} />}
      {found.some((one) => findingsOf(one).length > 0) && <Advice {...props} />}
    </section>
  );
}
