import type { ComponentChildren } from "preact";
import { moveNumber, turnOf } from "../chess/fen";
import { useCurrentInView } from "../chess/moves";
import { nodeAt, siblings, type Tree } from "./tree";

export const MARKS: Record<number, string | undefined> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  10: " =",
  13: " ∞",
  14: " +=",
  15: " =+",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
};

/** Commands such as [%clk 0:05:00] are for programs. They are kept, but not shown. */
export const COMMANDS = /\[%[^\]]*\]\s*/g;

interface Props {
  tree: Tree;
  at: number;
  onGo: (id: number) => void;
  /** What a review says of a move. */
  markOf?: (id: number) => ComponentChildren;
}

function remark(text: string | undefined) {
  const words = text?.replace(COMMANDS, " ").trim();
  return words ? <span class="remark">{words} </span> : null;
}

/** The line that starts with `first`, with the variations that leave it. */
function Line({ first, ...props }: Props & { first: number }) {
  const { tree, at, onGo } = props;
  const parts: ComponentChildren[] = [];
  let interrupted = true;
  for (let id: number | undefined = first; id !== undefined; id = nodeAt(tree, id).children[0]) {
    const [here, node] = [id, nodeAt(tree, id)];
    const before = nodeAt(tree, node.parent ?? 0).fen;
    const white = turnOf(before) === "w";
    const [eldest, ...younger] = siblings(tree, id);
    const variations = eldest === id ? younger : [];
    const comment = remark(node.comment);
    parts.push(
      remark(node.intro),
      <button tabIndex={-1} aria-current={id === at} onClick={() => onGo(here)}>
        {(white || interrupted) && (
          <span class="number">{`${moveNumber(before)}${white ? "." : "…"} `}</span>
        )}
        {node.san}
        {node.nags?.map((nag) => MARKS[nag] ?? ` $${nag}`).join("")}
        {props.markOf?.(id)}
      </button>,
      " ",
      comment,
      variations.map((other) => (
        <div key={other} class="variation">
          <Line first={other} {...props} />
        </div>
      )),
    );
    interrupted = variations.length > 0 || !!comment;
  }
  return <>{parts}</>;
}

export function TreeView(props: Props) {
  const list = useCurrentInView(props.at);
  const { children, comment } = nodeAt(props.tree, 0);
  return (
    <div ref={list} class="tree" role="group" aria-label="Moves" tabIndex={0}>
      {remark(comment)}
      {children[0] === undefined ? (
        <p class="muted">Move a piece to begin, or paste or drop a PGN or FEN anywhere.</p>
      ) : (
        <Line first={children[0]} {...props} />
      )}
    </div>
  );
}
