/** A game's review: its graph, each side's errors, and what was better than the move shown. */
import { useEffect } from "preact/hooks";
import { colorName, turnOf } from "../../chess/fen";
import type { Color, LastMove } from "../../chess/types";
import { classes } from "../../ui/forms";
import { Button } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { type Current, gameKey } from "../notebook/current";
import { playMoves, visit } from "../notebook/navigation";
import { nodeAt, pathTo } from "../notebook/tree";
import { Graph } from "./Graph";
import { Mark } from "./Mark";
import { type Review, startReview, stopReview } from "./review";
import type { Finding } from "./types";
import { FINDINGS, findingsOf, numbered } from "./words";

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
    const label = `${FINDINGS[finding].many} by ${colorName(color)}: ${plies.length}. Show the next`;
    return (
      <td key={color}>
        {next === undefined ? (
          "0"
        ) : (
          <button aria-label={label} title="Show the next" onClick={() => visit(path[next] ?? 0)}>
            {plies.length}
          </button>
        )}
      </td>
    );
  };
  const accuracy = (color: Color) => {
    const percent = movesBy(color).at(-1)?.accuracy;
    return <td key={color}>{percent === undefined ? "–" : `${percent}%`}</td>;
  };
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {SIDES.map((color) => (
            <th key={color} scope="col">
              {colorName(color)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy">
          <th scope="row">Accuracy</th>
          {SIDES.map(accuracy)}
        </tr>
        {(Object.keys(FINDINGS) as Finding[]).map((finding) => (
          <tr key={finding}>
            <th scope="row">
              <Mark finding={finding} />
              {FINDINGS[finding].many}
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
      better.map(({ move }) => move),
    );
  const label = `Show ${better[0]?.san ?? ""}`;
  // It keeps its place without a finding, so that nothing moves under a finger.
  return (
    <div role="status" class={classes("advice", finding)}>
      {finding ? (
        <>
          <p>
            <b>{numbered(fen, [node])}</b> was {FINDINGS[finding].one}.
          </p>
          <button aria-label={`${label} instead`} onClick={show}>
            {label}
          </button>
        </>
      ) : (
        <p class="muted">Go to a marked move to see what was better.</p>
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
      ? "The start"
      : numbered(nodeAt(tree, path[ply - 1] ?? 0).fen, [nodeAt(tree, path[ply] ?? 0)]);
  const ply = pathTo(tree, now.at).filter((id, index) => id === path[index]).length - 1;
  return (
    <section class="review" aria-label="Review" tabIndex={0}>
      <h2>Review</h2>
      {path.length < 2 && <p class="muted small">There are no moves to review yet.</p>}
      {(running || finished) && path.length > 1 && (
        <Graph review={review} ply={ply} nameOf={nameOf} onGo={(to) => visit(path[to] ?? 0)} />
      )}
      {running && (
        <progress aria-label="Positions reviewed" value={found.length} max={path.length} />
      )}
      {finished && <Tally {...props} />}
      {finished && due && (
        <p class="muted small">The moves after {nameOf(found.length - 1)} are not reviewed.</p>
      )}
      <Fault>{error}</Fault>
      {due && (
        <Button
          icon="graph"
          label={finished || error ? "Review again" : "Review the game"}
          onClick={() => void startReview(now)}
        />
      )}
      {found.some((one) => findingsOf(one).length > 0) && <Advice {...props} />}
    </section>
  );
}
