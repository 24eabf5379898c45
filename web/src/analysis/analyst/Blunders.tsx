/** Exercises from a review: each starts before a blunder, and asks for the better move. */
import { useState } from "preact/hooks";
import { colorKey, moveNumber, turnOf } from "../../chess/fen";
import type { Color } from "../../chess/types";
import { unmarked } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { text } from "../../net/api";
import { player } from "../../net/players";
import { SaveDialog } from "../../studies/SaveDialog";
import { Button } from "../../ui/Icon";
import type { Current } from "../notebook/current";
import { playersOf } from "../notebook/notebook";
import { type Node, nodeAt, tagsIn, type Tree } from "../notebook/tree";
import type { Review } from "./review";
import type { Reviewed } from "./types";

const BLUNDER_GLYPH = 4;

/** The moves to find. The rest of the analyst's line is not forced, unless it is a short mate. */
function solutionOf({ missed_mate, verdict, better = [] }: Reviewed) {
  if (missed_mate) return [missed_mate];
  if (verdict !== "blunder") return [];
  const mates = [3, 5].includes(better.length) && better.at(-1)?.san.endsWith("#");
  return mates ? better : better.slice(0, 1);
}

/** The sides that the player had in the game. */
const ownSides = (tree: Tree) =>
  (["w", "b"] as Color[]).filter(
    (color) =>
      player.value &&
      (color === "w" ? tagsIn(tree).White : tagsIn(tree).Black) === player.value.name,
  );

function writeExercise(tree: Tree, played: Node, found: Reviewed) {
  const { fen } = nodeAt(tree, played.parent ?? 0);
  const name = [playersOf(tree), t("study-blunder-move", { number: moveNumber(fen) })];
  const tags = Object.entries({
    ChapterName: unmarked(name.filter(Boolean).join(" · ")),
    Orientation: colorKey(turnOf(fen)),
  });
  const nodes = [
    { parent: null },
    ...solutionOf(found).map(({ move }, parent) => ({ parent, move })),
    { parent: 0, move: played.move, nags: [BLUNDER_GLYPH], comment: t("study-blunder-played") },
  ];
  return text("/chess/pgn/write", { variant: tree.variant, fen, tags, nodes });
}

export function Blunders({
  now: { tree },
  review: { path, found },
}: {
  now: Current;
  review: Review;
}) {
  const [saving, setSaving] = useState(false);
  const own = ownSides(tree);
  const blunders = found.flatMap((one, ply) => {
    const mover = turnOf(nodeAt(tree, path[ply - 1] ?? 0).fen);
    const counts = solutionOf(one).length > 0 && (own.length === 0 || own.includes(mover));
    return counts ? { played: nodeAt(tree, path[ply] ?? 0), found: one } : [];
  });
  if (blunders.length === 0) return null;

  const write = async () => {
    let pgn = "";
    for (const one of blunders) pgn += await writeExercise(tree, one.played, one.found);
    return pgn;
  };
  const title = t(own.length > 0 ? "study-blunders-own" : "study-blunders");
  return (
    <>
      <Button icon="plus" label={title} onClick={() => setSaving(true)} />
      {saving && (
        <SaveDialog
          title={title}
          name={t("study-blunders-name")}
          note={t("study-blunders-count", { count: blunders.length })}
          practise={own.length > 0}
          write={write}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}
