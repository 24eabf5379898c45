/** A three-way merge of trees, for a chapter that was changed in two places at once. */
import { writeShapes } from "../../chess/shapes";
import { commandsWith, type Node, nodeAt, shapesOf, type Tree } from "../notebook/tree";

/** The server's reader does not keep every space. */
const plain = (text = "") => text.trim().replace(/\s+/g, " ");

function mergedText(base?: string, mine?: string, theirs?: string) {
  const [was, own, other] = [plain(base), plain(mine), plain(theirs)];
  if (other === was) return mine;
  if (own === was) return theirs;
  if (own.includes(other)) return mine;
  return other.includes(own) ? theirs : `${theirs ?? ""} ${mine ?? ""}`;
}

/** What either side has, but for what the other has removed. */
function mergedSet<T>(base: T[], mine: T[], theirs: T[], name: (item: T) => unknown): T[] {
  const lacks = (list: T[], item: T) => !list.some((one) => name(one) === name(item));
  return [
    ...mine.filter((item) => lacks(base, item) || !lacks(theirs, item)),
    ...theirs.filter((item) => lacks(base, item) && lacks(mine, item)),
  ];
}

function mergedNotes(base: Node | undefined, mine: Node, theirs: Node): Partial<Node> {
  const shapes = mergedSet(shapesOf(base), shapesOf(mine), shapesOf(theirs), (shape) =>
    writeShapes([shape]),
  );
  return {
    comment: mergedText(base?.comment, mine.comment, theirs.comment),
    intro: mergedText(base?.intro, mine.intro, theirs.intro),
    nags: mergedSet(base?.nags ?? [], mine.nags ?? [], theirs.nags ?? [], Number),
    commands: commandsWith(theirs, shapes),
  };
}

/** A node's children, in order, by move. Two variations may start with the same move. */
function branches(tree: Tree, id?: number) {
  const found = new Map<string, number>();
  for (const child of id === undefined ? [] : nodeAt(tree, id).children) {
    let name = nodeAt(tree, child).move ?? "";
    while (found.has(name)) name += "'";
    found.set(name, child);
  }
  return found;
}

/** The moves and notes from a node on, as text that is equal where they are. */
export function contentOf(tree: Tree, from = 0): string {
  const parts = [];
  const pending = [from];
  for (let id; (id = pending.pop()) !== undefined;) {
    const node = nodeAt(tree, id);
    const { move, comment, intro, nags, children } = node;
    const drawn = writeShapes(shapesOf(node)).split(",").sort();
    parts.push([move, plain(comment), plain(intro), nags ?? [], drawn, children.length]);
    pending.push(...children);
  }
  return JSON.stringify(parts);
}

export const haveOneStart = (one: Tree, other: Tree) =>
  one.variant === other.variant && nodeAt(one, 0).fen === nodeAt(other, 0).fen;

/** Adds to `mine` what `theirs` has changed since `base`. The nodes of `mine` keep their numbers.
 * Where both changed a comment it has both texts, and a line that one side deleted stays if the
 * other has worked on it. All three have one start. */
export function reconcile(base: Tree, mine: Tree, theirs: Tree): Tree {
  const nodes = [...mine.nodes];
  const tree = { ...theirs, nodes };
  const pending: [was: number | undefined, own: number, other: number][] = [[0, 0, 0]];
  for (let next; (next = pending.pop());) {
    const [was, own, other] = next;
    const before = branches(base, was);
    const [ours, others] = [branches(tree, own), branches(theirs, other)];
    const isWorkedOn = (side: Tree, move: string, id: number) => {
      const old = before.get(move);
      return old === undefined || contentOf(base, old) !== contentOf(side, id);
    };

    const [old, ourMoves, theirMoves] = [[...before.keys()], [...ours.keys()], [...others.keys()]];
    const promoted = ourMoves.indexOf(old[0] ?? "") > 0;
    const order = promoted || theirMoves.join() === old.join() ? ourMoves : theirMoves;
    const children = [...new Set([...order, ...ourMoves, ...theirMoves])].flatMap((move) => {
      const [our, their] = [ours.get(move), others.get(move)];
      if (their === undefined) return our !== undefined && isWorkedOn(mine, move, our) ? our : [];
      if (our !== undefined) {
        pending.push([before.get(move), our, their]);
        return our;
      }
      if (!isWorkedOn(theirs, move, their)) return [];
      const added = nodes.push({ ...nodeAt(theirs, their), parent: own, children: [] }) - 1;
      pending.push([undefined, added, their]);
      return added;
    });

    const node = nodeAt(tree, own);
    const original = was === undefined ? undefined : nodeAt(base, was);
    nodes[own] = { ...node, ...mergedNotes(original, node, nodeAt(theirs, other)), children };
  }
  return tree;
}
