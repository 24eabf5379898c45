/** The tools for the current move: its mark, its comment, and its place in the tree. */
import { IconButton } from "../ui/Icon";
import { canUndo, edit, type Study, undo } from "./study";
import { amend, branchOf, nodeAt, promote, prune, type Tree } from "./tree";
import { COMMANDS, MARKS } from "./TreeView";

const VERDICTS = [
  [3, "Brilliant move"],
  [1, "Good move"],
  [5, "Interesting move"],
  [6, "Dubious move"],
  [2, "Mistake"],
  [4, "Blunder"],
] as const;

export function Notes({ now }: { now: Study }) {
  const { tree, at } = now;
  const change = (changed: Tree, to = at) => edit({ ...now, tree: changed, at: to });
  const { nags = [], comment = "", parent } = nodeAt(tree, at);
  const branch = branchOf(tree, at);
  const mark = (nag: number) => {
    const rest = nags.filter((other) => !VERDICTS.some(([verdict]) => verdict === other));
    change(amend(tree, at, { nags: nags.includes(nag) ? rest : [nag, ...rest] }));
  };
  const write = (words: string) => {
    const commands = comment.match(COMMANDS)?.map((command) => command.trim()) ?? [];
    // The commands go last, hard against the words, so that the words read back as typed.
    edit(
      { ...now, tree: amend(tree, at, { comment: words + commands.join("") }) },
      `comment ${at}`,
    );
  };
  return (
    <>
      <div class="marks">
        {VERDICTS.map(([nag, meaning]) => (
          <button
            key={nag}
            class="plain"
            title={meaning}
            aria-label={meaning}
            aria-pressed={nags.includes(nag)}
            disabled={parent === null}
            onClick={() => mark(nag)}
          >
            {MARKS[nag]}
          </button>
        ))}
        <IconButton
          icon="raise"
          label="Promote this variation"
          disabled={branch === null}
          onClick={() => change(promote(tree, branch ?? 0))}
        />
        <IconButton
          icon="trash"
          label="Delete from this move on"
          disabled={parent === null}
          onClick={() => change(prune(tree, at), parent ?? 0)}
        />
        <IconButton icon="undo" label="Undo" disabled={!canUndo()} onClick={undo} />
      </div>
      <textarea
        rows={2}
        aria-label="Comment"
        placeholder={parent === null ? "Comment on the game" : "Comment on this move"}
        value={comment.replace(COMMANDS, "")}
        onInput={(event) => write(event.currentTarget.value)}
      />
    </>
  );
}
