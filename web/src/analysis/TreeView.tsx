/** The moves, with their variations, glyphs and comments. */
import { Component, type ComponentChildren } from "preact";
import { moveNumber, turnOf } from "../chess/fen";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { Mark } from "./analyst/Mark";
import type { Finding } from "./analyst/types";
import { MARKS } from "./analyst/words";
import { glyphOf, JUDGEMENTS } from "./glyphs";
import { visit } from "./notebook/navigation";
import { type Node, nodeAt, siblings, type Tree } from "./notebook/tree";

interface Props {
  tree: Tree;
  at: number;
  /** What a review says of the moves. */
  findings?: Map<number, Finding>;
}

const remark = (text?: string) => text?.trim() && <bdi class="remark">{text} </bdi>;

/** Each sign once, and none that the review's mark already shows. */
function glyphs(nags: number[] = [], finding?: Finding) {
  const shown = new Set([finding && MARKS[finding]]);
  return nags.filter(Boolean).map((nag, index) => {
    const [sign, meaning] = glyphOf(nag);
    if (shown.has(sign)) return null;
    shown.add(sign);
    const apart = index > 0 || !JUDGEMENTS.includes(nag);
    return (
      <span key={nag} class={classes(apart && "glyph")} title={meaning}>
        {sign}
      </span>
    );
  });
}

interface MoveProps {
  id: number;
  node: Node;
  /** The position before it. */
  before: string;
  interrupted: boolean;
  current: boolean;
  finding?: Finding;
}

/** Of thousands of moves, a key or a step draws only those that it changes. */
class Move extends Component<MoveProps> {
  shouldComponentUpdate(next: MoveProps) {
    return (Object.keys(next) as (keyof MoveProps)[]).some((key) => next[key] !== this.props[key]);
  }

  render({ id, node, before, interrupted, current, finding }: MoveProps) {
    const white = turnOf(before) === "w";
    return (
      <>
        {remark(node.intro)}
        <button tabIndex={-1} aria-current={current} onClick={() => visit(id)}>
          {(white || interrupted) && (
            <span class="number">{`${moveNumber(before)}${white ? "." : "…"} `}</span>
          )}
          {node.san}
          {glyphs(node.nags, finding)}
          {finding && <Mark finding={finding} />}
          {finding && <span class="unseen">, {t("review-finding", { finding })}</span>}
        </button>{" "}
        {remark(node.comment)}
      </>
    );
  }
}

/** The line that starts with `first`, with the variations that leave it. */
function line(first: number | undefined, props: Props) {
  const { tree, at, findings } = props;
  const parts: ComponentChildren[] = [];
  let interrupted = true;
  for (let id = first; id !== undefined; id = nodeAt(tree, id).children[0]) {
    const node = nodeAt(tree, id);
    const family = siblings(tree, id);
    const variations = family[0] === id ? family.slice(1) : [];
    parts.push(
      <Move
        key={id}
        id={id}
        node={node}
        before={nodeAt(tree, node.parent ?? 0).fen}
        interrupted={interrupted || !!node.intro}
        current={id === at}
        finding={findings?.get(id)}
      />,
      ...variations.map((other) => (
        <div key={other} class="variation">
          {line(other, props)}
        </div>
      )),
    );
    interrupted = variations.length > 0 || !!node.comment;
  }
  return parts;
}

export function TreeView(props: Props) {
  const { children, intro, comment } = nodeAt(props.tree, 0);
  return (
    <div class="tree" role="group" aria-label={t("analysis-pane-moves")}>
      {remark(intro)}
      {remark(comment)}
      {children.length === 0 && <p class="muted">{t("analysis-begin")}</p>}
      {line(children[0], props)}
    </div>
  );
}
