/** A game with its variations, as a value. Every change gives a new tree. */
import type { LastMove, PositionReport, Shown } from "../chess/types";

/** A node as the PGN routes give and take it. Node 0 is the start, and has no move. */
export interface FlatNode extends Shown, Partial<LastMove> {
  parent: number | null;
  comment?: string;
  /** A comment before the move, at the head of a variation. */
  intro?: string;
  nags?: number[];
}

export interface Flat {
  variant: string;
  tags: [string, string][];
  /** Each comes after its parent and its elder siblings. */
  nodes: FlatNode[];
}

export interface Node extends FlatNode {
  /** The first carries the line on, and the rest are variations. */
  children: number[];
}

export interface Tree extends Flat {
  /** A deleted node stays here, but is no longer its parent's child. */
  nodes: Node[];
}

export function nodeAt(tree: Tree, id: number): Node {
  const node = tree.nodes[id];
  if (!node) throw new RangeError(`the tree has no node ${id}`);
  return node;
}

export function fromFlat({ variant, tags, nodes: flat }: Flat): Tree {
  const nodes = flat.map((node): Node => ({ ...node, children: [] }));
  nodes.forEach(({ parent }, id) => parent !== null && nodes[parent]?.children.push(id));
  return { variant, tags, nodes };
}

export const fromPosition = ({ variant, fen, check }: PositionReport) =>
  fromFlat({ variant, tags: [], nodes: [{ parent: null, fen, check }] });

/** The body of POST /v1/chess/pgn/write. */
export function toFlat(tree: Tree) {
  const order: [number, number | null][] = [[0, null]];
  // The loop also visits what it appends.
  for (const [index, [id]] of order.entries())
    for (const child of nodeAt(tree, id).children) order.push([child, index]);
  const nodes = order.map(([id, parent]) => {
    const { move, comment, intro, nags } = nodeAt(tree, id);
    return { parent, move, comment, intro, nags };
  });
  return { variant: tree.variant, fen: nodeAt(tree, 0).fen, tags: tree.tags, nodes };
}

export function amend(tree: Tree, id: number, change: Partial<Node>): Tree {
  return {
    ...tree,
    nodes: tree.nodes.map((node, at) => (at === id ? { ...node, ...change } : node)),
  };
}

/** Adds the move that led to `report`, unless it is there already. Gives the tree and its node. */
export function extend(tree: Tree, parent: number, report: PositionReport): [Tree, number] {
  const { fen, check, last_move: last } = report;
  const { children } = nodeAt(tree, parent);
  const known = children.find((child) => nodeAt(tree, child).move === last?.move);
  if (known !== undefined) return [tree, known];
  const id = tree.nodes.length;
  const { nodes } = amend(tree, parent, { children: [...children, id] });
  return [{ ...tree, nodes: [...nodes, { parent, fen, check, ...last, children: [] }] }, id];
}

export function siblings(tree: Tree, id: number): number[] {
  const { parent } = nodeAt(tree, id);
  return parent === null ? [id] : nodeAt(tree, parent).children;
}

const withSiblings = (tree: Tree, id: number, children: number[]) =>
  amend(tree, nodeAt(tree, id).parent ?? 0, { children });

const others = (tree: Tree, id: number) => siblings(tree, id).filter((one) => one !== id);

export const prune = (tree: Tree, id: number) => withSiblings(tree, id, others(tree, id));

/** The first move of the innermost variation that holds a node, or null on the main line. */
export function branchOf(tree: Tree, id: number): number | null {
  let at: number | null = id;
  while (at !== null && siblings(tree, at)[0] === at) at = nodeAt(tree, at).parent;
  return at;
}

/** Makes a variation's first move the one that carries its parent's line on. */
export const promote = (tree: Tree, id: number) =>
  withSiblings(tree, id, [id, ...others(tree, id)]);

export function lineEnd(tree: Tree, id: number): number {
  let at = id;
  for (let next: number | undefined = id; next !== undefined; next = nodeAt(tree, at).children[0])
    at = next;
  return at;
}

export const tag = (tree: Flat, name: string) =>
  tree.tags.find(([key, value]) => key === name && !/^[?.*]*$/.test(value))?.[1];
