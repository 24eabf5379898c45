/** From a notebook to PGN. The server writes each game's tags. The moves and notes are joined here,
 * as they may be more than one request can carry. */
import { moveNumber, turnOf } from "../../chess/fen";
import { text } from "../../net/api";
import type { Notebook } from "./notebook";
import {
  type CommentPlace,
  lineEnd,
  type Node,
  nodeAt,
  siblings,
  type Tree,
  withResult,
} from "./tree";

const WIDTH = 79;
/** Without any tag, a reader may not see that a game has begun. */
const NO_EVENT = '[Event "?"]';
const RESULTS = ["1-0", "0-1", "1/2-1/2"];

function comment(node: Node, place: CommentPlace): string[] {
  const whole = `${node[place] ?? ""} ${node.commands?.[place] ?? ""}`.trim();
  if (!whole) return [];
  // Braces cannot hold a "}". And at the start of a line, "%" and "[" mislead simple readers.
  if (whole.includes("}")) return [`; ${whole.replaceAll("\n", "\n; ")}\n`];
  return [`{${whole.replace(/\n(?=[%[])/g, "\n ")}}`];
}

const glyphs = (node: Node) => node.nags?.map((nag) => `$${nag}`) ?? [];

/** Adds the words of the line that starts with `first`, and of the variations that leave it. */
function putLine(words: string[], tree: Tree, first: number | undefined) {
  let interrupted = true;
  for (let id = first; id !== undefined; id = nodeAt(tree, id).children[0]) {
    const node = nodeAt(tree, id);
    const before = nodeAt(tree, node.parent ?? 0).fen;
    const white = turnOf(before) === "w";
    const [eldest, ...younger] = siblings(tree, id);
    const [intro, after] = [comment(node, "intro"), comment(node, "comment")];
    const number = `${moveNumber(before)}${white ? "." : "..."}`;
    // A comment before a move stands after its number, unless a bracket shows whose it is.
    if (eldest !== id) words.push(...intro, number);
    else if (white || interrupted || intro.length > 0) words.push(number, ...intro);
    words.push(node.san ?? "", ...glyphs(node), ...after);
    const variations = eldest === id ? younger : [];
    for (const other of variations) {
      words.push("(");
      putLine(words, tree, other);
      words.push(")");
    }
    interrupted = after.length + variations.length > 0;
  }
}

/** Breaks lines between words. A comment is one word, so that it reads back as it was typed. */
function wrapped(words: string[]): string {
  let [out, column, last] = ["", 0, ""];
  for (const word of words) {
    const space = column === 0 || last === "(" || word === ")" ? "" : " ";
    const breaks = column > 0 && last !== "(" && column + space.length + word.length > WIDTH;
    const added = (breaks ? "\n" : space) + word;
    const lineStart = added.lastIndexOf("\n") + 1;
    column = (lineStart ? 0 : column) + added.length - lineStart;
    out += added;
    last = word;
  }
  return out;
}

function tagsOf(tree: Tree) {
  const ending = nodeAt(tree, lineEnd(tree, 0)).result;
  return ending ? withResult(tree.tags, ending) : tree.tags;
}

function joined(head: string, tree: Tree, result: string) {
  const root = nodeAt(tree, 0);
  const words = [...comment(root, "intro"), ...comment(root, "comment"), ...glyphs(root)];
  putLine(words, tree, root.children[0]);
  return `${head}\n\n${wrapped([...words, result])}\n\n`;
}

export async function writeTree(tree: Tree): Promise<string> {
  const start = { variant: tree.variant, fen: nodeAt(tree, 0).fen, tags: tagsOf(tree) };
  const [head = "", result = "*"] = (await text("/chess/pgn/write", start)).split("\n\n");
  return joined(head, tree, result);
}

/** The same without the server, for a tree that was read from PGN, whose tags give its start. */
export function rewriteTree(tree: Tree): string {
  const tags = tagsOf(tree);
  const head = tags.map(([name, value]) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`);
  const result = tags.find(([name, value]) => name === "Result" && RESULTS.includes(value));
  return joined(head.join("\n") || NO_EVENT, tree, result?.[1] ?? "*");
}

/** Every game but the faulty ones. Those that nobody has edited stay as they were written. */
export async function writeNotebook({ games }: Notebook): Promise<string> {
  let out = "";
  for (const { tree, pgn } of games) {
    if (tree) out += await writeTree(tree);
    else if (pgn) out += `${pgn}\n\n`;
  }
  return out;
}
