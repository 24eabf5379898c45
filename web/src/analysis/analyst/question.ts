import { nodeAt, type Tree } from "../notebook/tree";

/** A path as the analyst's routes take it. */
export const questionOf = (tree: Tree, path: number[]) => ({
  variant: tree.variant,
  fen: nodeAt(tree, path[0] ?? 0).fen,
  moves: path.slice(1).map((id) => nodeAt(tree, id).move ?? ""),
});
