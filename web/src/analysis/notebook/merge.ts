/** Bringing the notes on a server's game up to date with its moves. */
import { commandsWith, mainLine, type Node, nodeAt, shapesOf, type Tree } from "./tree";

/** Makes the game `played` the main line of `notes`, whose nodes keep their numbers. */
export function mergePlayed(notes: Tree, played: Tree): Tree {
  const nodes = notes.nodes.map((node): Node => ({ ...node, played: undefined }));
  const tree = { ...notes, tags: played.tags, nodes };

  // Moves that were taken back go, unless there are notes on them or after them.
  const isWanted = (id: number): boolean => {
    const node = nodeAt(notes, id);
    const noted = [node.comment, node.intro, node.nags?.length, shapesOf(node).length].some(
      Boolean,
    );
    return !node.played || noted || node.children.some(isWanted);
  };

  let last = nodeAt(tree, 0);
  let lastId = 0;
  for (const step of mainLine(played).slice(1)) {
    const move = nodeAt(played, step);
    const id =
      last.children.find((child) => nodeAt(tree, child).move === move.move) ??
      nodes.push({ ...move, parent: lastId, children: [] }) - 1;
    last.children = [id, ...last.children.filter((other) => other !== id && isWanted(other))];
    last = nodeAt(tree, id);
    Object.assign(last, { played: true, commands: commandsWith(move, shapesOf(last)) });
    lastId = id;
  }

  // What follows the last move was not played, so it becomes a variation that repeats that move.
  const rest = last.children.filter(isWanted);
  last.children = last.parent === null ? rest : [];
  if (last.parent !== null && rest.length > 0) {
    const { parent, move, san, from, to, fen, check } = last;
    const twin = nodes.push({ parent, move, san, from, to, fen, check, children: rest }) - 1;
    for (const child of rest) nodeAt(tree, child).parent = twin;
    nodeAt(tree, parent).children.push(twin);
  }
  return tree;
}
