/** A game's review: its graph, each side's errors, and what was better than the move shown. */
import { useEffect } from "preact/hooks";
import type { Study } from "../analysis/study";
import { nodeAt, tag } from "../analysis/tree";
import { colorName, turnOf } from "../chess/fen";
import type { Color } from "../chess/types";
import { Button } from "../ui/Icon";
import { Fault, report } from "../ui/messages";
import { Graph } from "./Graph";
import { follow, pathTo } from "./lines";
import { type Review, startReview, stopReview } from "./review";
import type { Verdict } from "./types";
import { numbered, VERDICTS } from "./words";

const SIDES: Color[] = ["w", "b"];

interface Props {
  now: Study;
  review: Review;
  onGo: (id: number) => void;
}

function Tally({ now: { tree, at }, review: { path, found }, onGo }: Props) {
  const cell = (verdict: Verdict, color: Color) => {
    const plies = found.flatMap((one, ply) =>
      one.verdict === verdict && turnOf(nodeAt(tree, path[ply - 1] ?? 0).fen) === color ? ply : [],
    );
    const next = plies.find((ply) => ply > path.indexOf(at)) ?? plies[0];
    const label = `${VERDICTS[verdict].many} by ${colorName(color)}: ${plies.length}. Show the next`;
    return (
      <td key={color}>
        {next === undefined ? (
          "0"
        ) : (
          <button aria-label={label} title="Show the next" onClick={() => onGo(path[next] ?? 0)}>
            {plies.length}
          </button>
        )}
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
              {colorName(color)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(VERDICTS) as Verdict[]).map((verdict) => (
          <tr key={verdict}>
            <th scope="row">
              <Mark verdict={verdict} />
              {VERDICTS[verdict].many}
            </th>
            {SIDES.map((color) => cell(verdict, color))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Mark = ({ verdict }: { verdict: Verdict }) => (
  <span class={`verdict ${verdict}`} aria-hidden="true">
    {VERDICTS[verdict].mark}
  </span>
);

function Advice({ now, review: { path, found } }: Omit<Props, "onGo">) {
  const { verdict, better = [] } = found[path.indexOf(now.at)] ?? {};
  const node = nodeAt(now.tree, now.at);
  const from = node.parent ?? 0;
  const { fen } = nodeAt(now.tree, from);
  return (
    <div role="status" class="advice">
      {verdict && (
        <div class={verdict}>
          <p>
            <b>{numbered(fen, [node])}</b> was {VERDICTS[verdict].one}.
          </p>
          <button onClick={() => void follow(now, from, better).catch(report)}>
            Show {better[0]?.san} instead
          </button>
        </div>
      )}
    </div>
  );
}

export function ReviewView(props: Props) {
  const { now, review, onGo } = props;
  const { tree, gameId } = now;
  const { path, found, running, error } = review;
  const due = path.length > 1 && found.length < path.length && !running;
  // Whoever comes from a finished game has come for its review.
  useEffect(() => {
    if (gameId && due && tag(tree, "Result")) void startReview(tree);
    return stopReview;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each game
  }, [gameId]);
  if (path.length < 2) return null;

  const nameOf = (ply: number) =>
    ply === 0
      ? "The start"
      : numbered(nodeAt(tree, path[ply - 1] ?? 0).fen, [nodeAt(tree, path[ply] ?? 0)]);
  const ply = pathTo(tree, now.at).filter((id, index) => id === path[index]).length - 1;
  const begun = running || found.length > 0;
  return (
    <section class="review" aria-label="Review">
      {begun && (
        <>
          <div class="row spread">
            <h2>Review</h2>
            {running && (
              <progress aria-label="Positions reviewed" value={found.length} max={path.length} />
            )}
          </div>
          <Graph review={review} ply={ply} nameOf={nameOf} onGo={(to) => onGo(path[to] ?? 0)} />
          <Tally {...props} />
          <Advice now={now} review={review} />
        </>
      )}
      <Fault>{error}</Fault>
      {due && (
        <Button
          icon="graph"
          label={begun ? "Review again" : "Review the game"}
          onClick={() => void startReview(tree)}
        />
      )}
    </section>
  );
}
