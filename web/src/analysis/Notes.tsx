/** The tools for the current move: its glyphs, its comments, and its place in the tree. */
import { numbered } from "../chess/numbered";
import { t } from "../i18n/messages";
import { IconButton } from "../ui/Icon";
import { glyphOf, JUDGEMENTS } from "./glyphs";
import { canUndo, type Current, edit, undo } from "./notebook/current";
import { NOBODY } from "./notebook/storage";
import {
  amend,
  branchOf,
  type CommentPlace,
  type Node,
  nodeAt,
  promote,
  prune,
} from "./notebook/tree";

const change = (part: Partial<Node>, kind?: string) =>
  edit(({ tree, at }) => ({ tree: amend(tree, at, part) }), kind);

function Comment(props: { node: Node; place: CommentPlace; label: string; hint: string }) {
  const { node, place, label, hint } = props;
  return (
    <textarea
      class={place}
      dir={node[place] ? "auto" : undefined}
      rows={place === "intro" ? 1 : 2}
      aria-label={label}
      placeholder={hint}
      value={node[place] ?? ""}
      onInput={(event) => change({ [place]: event.currentTarget.value }, place)}
    />
  );
}

export function Notes({ now: { owner, notebook, tree, at } }: { now: Current }) {
  const node = nodeAt(tree, at);
  const { nags = [], parent } = node;
  const branch = branchOf(tree, at);
  const move = parent !== null && numbered(nodeAt(tree, parent).fen, [node]);
  const toggle = (nag: number) => {
    const rivals = JUDGEMENTS.includes(nag) ? JUDGEMENTS : [nag];
    const rest = nags.filter((other) => !rivals.includes(other));
    change({ nags: nags.includes(nag) ? rest : [nag, ...rest] });
  };
  const glyph = (nag: number) => {
    const [sign, meaning] = glyphOf(nag);
    return (
      <button
        key={nag}
        class="plain"
        title={meaning}
        aria-label={meaning}
        aria-pressed={nags.includes(nag)}
        disabled={parent === null}
        onClick={() => toggle(nag)}
      >
        {sign}
      </button>
    );
  };
  const others = [...new Set(nags)].filter((nag) => nag > 0 && !JUDGEMENTS.includes(nag));
  return (
    <>
      <div class="marks">
        {JUDGEMENTS.map(glyph)}
        <IconButton
          icon="raise"
          label={t("analysis-promote")}
          disabled={branch === null}
          onClick={() => edit((now) => ({ tree: promote(now.tree, branch ?? 0) }))}
        />
        <IconButton
          icon="trash"
          label={t("analysis-prune")}
          disabled={parent === null}
          onClick={() => edit((now) => ({ tree: prune(now.tree, at), at: parent ?? 0 }))}
        />
        <IconButton icon="undo" label={t("analysis-undo")} disabled={!canUndo()} onClick={undo} />
      </div>
      {(branch === at || node.intro !== undefined) && (
        <Comment
          node={node}
          place="intro"
          label={t("analysis-intro")}
          hint={move ? t("analysis-intro-to", { move }) : t("analysis-intro-to-game")}
        />
      )}
      <Comment
        node={node}
        place="comment"
        label={t("analysis-comment")}
        hint={move ? t("analysis-comment-on", { move }) : t("analysis-comment-on-game")}
      />
      {others.map((nag) => (
        <div key={nag} class="row spread small">
          {glyphOf(nag).join(" ")}
          <IconButton
            icon="close"
            label={t("analysis-remove-glyph", { meaning: glyphOf(nag)[1] })}
            onClick={() => toggle(nag)}
          />
        </div>
      ))}
      {owner === NOBODY && notebook.editedAt && (
        <p class="muted small">{t("analysis-signed-out")}</p>
      )}
    </>
  );
}
