/** A game with its variations, as a value. Every change gives a new tree. */
import { type Shape, shapesIn, withShapes } from "../../chess/shapes";
import type { LastMove, PositionReport, Shown } from "../../chess/types";

/** A node as the PGN routes give it. Node 0 is the start, and has no move. */
export interface FlatNode extends Shown, Partial<LastMove> {
  parent: number | null;
  comment?: string;
  /** A comment before the move, as at the head of a variation. */
  intro?: string;
  nags?: number[];
}

export interface Flat {
  variant: string;
  tags: [string, string][];
  /** Each comes after its parent and its elder siblings. */
  nodes: FlatNode[];
}

export type CommentPlace = "comment" | "intro";

export interface Node extends FlatNode {
  /** The first carries the line on, and the rest are variations. */
  children: number[];
  /** Commands such as [%clk 0:05:00] are for programs. They are kept apart from the words. */
  commands?: Partial<Record<CommentPlace, string>>;
  /** The result, if this move was made on the board and ends the game. */
  result?: string;
  /** Set on the moves that were played in the server's game. */
  played?: true;
}

export interface Tree extends Flat {
  /** A deleted node stays here, but is no longer its parent's child. */
  nodes: Node[];
}

const COMMANDS = /\[%[a-z]\w*\s[^[\]]*\] ?/gi;

export function nodeAt(tree: Tree, id: number): Node {
  const node = tree.nodes[id];
  if (!node) throw new RangeError(`node ${id}`);
  return node;
}

export function withCommandsApart(node: Node): Node {
  const made = { ...node };
  for (const place of ["comment", "intro"] as const) {
    const found = node[place]?.match(COMMANDS);
    if (!found) continue;
    made.commands = { ...made.commands, [place]: found.map((one) => one.trim()).join(" ") };
    made[place] = node[place]?.replace(COMMANDS, "").trim();
  }
  return made;
}

export function fromFlat({ variant, tags, nodes: flat }: Flat): Tree {
  const nodes = flat.map((node) => withCommandsApart({ ...node, children: [] }));
  nodes.forEach(({ parent }, id) => parent !== null && nodes[parent]?.children.push(id));
  return { variant, tags, nodes };
}

export const fromPosition = ({ variant, fen, check }: PositionReport) =>
  fromFlat({ variant, tags: [], nodes: [{ parent: null, fen, check }] });

export function amend(tree: Tree, id: number, change: Partial<Node>): Tree {
  return {
    ...tree,
    nodes: tree.nodes.map((node, at) => (at === id ? { ...node, ...change } : node)),
  };
}

export const shapesOf = (node?: Node) => shapesIn(node?.commands?.comment ?? "");

/** A node's commands, with these arrows and circles in place of those that it had. */
export const commandsWith = ({ commands }: Node, shapes: Shape[]) => ({
  ...commands,
  comment: withShapes(commands?.comment ?? "", shapes),
});

const resultOf = ({ status, winner }: PositionReport) =>
  status === "active" ? undefined : winner ? { white: "1-0", black: "0-1" }[winner] : "1/2-1/2";

/** Adds the move that led to `report`, unless it is there already. Gives the tree and its node. */
export function extend(tree: Tree, parent: number, report: PositionReport): [Tree, number] {
  const { fen, check, last_move: last } = report;
  const { children } = nodeAt(tree, parent);
  const known = children.find((child) => nodeAt(tree, child).move === last?.move);
  if (known !== undefined) return [tree, known];
  const id = tree.nodes.length;
  const { nodes } = amend(tree, parent, { children: [...children, id] });
  const added = { parent, fen, check, ...last, result: resultOf(report), children: [] };
  return [{ ...tree, nodes: [...nodes, added] }, id];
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

/** The nodes from the start to `id`. */
export function pathTo(tree: Tree, id: number): number[] {
  const path = [];
  for (let at: number | null = id; at !== null; at = nodeAt(tree, at).parent) path.push(at);
  return path.reverse();
}

export const mainLine = (tree: Tree) => pathTo(tree, lineEnd(tree, 0));

/** Whether the tree has such a node, and it has not been deleted. */
export const contains = (tree: Tree, id: number) =>
  id in tree.nodes && pathTo(tree, id).every((one) => siblings(tree, one).includes(one));

/** The tags whose values are known, by name. */
export const tagsIn = ({ tags }: Flat): Partial<Record<string, string>> =>
  Object.fromEntries(tags.filter(([, value]) => !/^[?.*]*$/.test(value)));

export const withResult = (tags: Flat["tags"], result: string): Flat["tags"] => [
  ...tags.filter(([name]) => name !== "Result"),
  ...Object.entries({ Result: result }),
];
