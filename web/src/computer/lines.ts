/** Between the analysis board's tree and the analyst's lists of moves. */
import { edit, type Study, study } from "../analysis/study";
import { extend, nodeAt, type Tree } from "../analysis/tree";
import { soundOf } from "../chess/moves";
import { spoken } from "../chess/pieces";
import type { LastMove, PositionReport } from "../chess/types";
import { post } from "../net/api";
import { announce } from "../ui/messages";
import { play } from "../ui/sound";

/** The nodes from the start to `id`. */
export function pathTo(tree: Tree, id: number): number[] {
  const path = [];
  for (let at: number | null = id; at !== null; at = nodeAt(tree, at).parent) path.push(at);
  return path.reverse();
}

/** A path as the analyst's routes take it. */
export const questionOf = (tree: Tree, path: number[]) => ({
  variant: tree.variant,
  fen: nodeAt(tree, path[0] ?? 0).fen,
  moves: path.slice(1).map((id) => nodeAt(tree, id).move ?? ""),
});

/** Adds moves to the tree after the node `from`, and goes to the first of them. */
export async function follow(now: Study, from: number, moves: LastMove[]) {
  let { tree } = now;
  const added: number[] = [];
  for (const { move } of moves) {
    const parent = added.at(-1) ?? from;
    const asked = { variant: tree.variant, fen: nodeAt(tree, parent).fen, move };
    const [grown, id] = extend(tree, parent, await post<PositionReport>("/chess/position", asked));
    tree = grown;
    added.push(id);
  }
  if (study.value !== now) return;
  edit({ ...now, tree, at: added[0] ?? from });
  play(soundOf(moves[0]?.san ?? ""));
  announce(spoken(moves[0]?.san ?? ""));
}
