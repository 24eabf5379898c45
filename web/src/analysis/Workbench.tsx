/** The analysis board. The server judges each move. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../chess/Board";
import { DrawTools } from "../chess/DrawTools";
import { carried, colorFromKey, opposite, partsOf, pocketsOf, turnOf } from "../chess/fen";
import { Pocket } from "../chess/Holdings";
import { MoveBox, Stepper, useCurrentInView } from "../chess/moves";
import { useFairyPieces } from "../chess/pieces";
import type { Shape } from "../chess/shapes";
import type { Color, PositionReport } from "../chess/types";
import { useHand } from "../chess/useHand";
import { t } from "../i18n/messages";
import { ClassTools } from "../lessons/FollowMe";
import { player } from "../net/players";
import { useAnswer } from "../net/useAnswer";
import { PositionActions } from "../positions/PositionActions";
import { Dialog } from "../ui/Dialog";
import { classes } from "../ui/forms";
import { IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { useAnalyst } from "./analyst/useAnalyst";
import { Heading } from "./Heading";
import { Notes } from "./Notes";
import { Notices } from "./Notices";
import { type Current, edit, gameKey, undo } from "./notebook/current";
import { playMoves, visit } from "./notebook/navigation";
import { amend, commandsWith, lineEnd, nodeAt, shapesOf, siblings, tagsIn } from "./notebook/tree";
import { type Pane, type Tool, Toolbar } from "./Toolbar";
import { TreeView } from "./TreeView";

/** The position on the board as the server describes it, and the making of a move in it. */
function usePosition({ tree, at }: Current) {
  const node = nodeAt(tree, at);
  const [sent, setSent] = useState<{ fen: string; move: string }>();
  const [arrived, setArrived] = useState<PositionReport>();
  // A move's answer describes the position after it, so only a jump needs another question.
  const landed =
    arrived?.fen === node.fen && arrived.variant === tree.variant ? arrived : undefined;
  const question = landed ? null : { variant: tree.variant, fen: node.fen };
  const answer = useAnswer<PositionReport>("/chess/position", question, 60);
  const known = landed ?? (answer.fresh && !answer.error ? answer.value : undefined);
  useFairyPieces((known ?? answer.value)?.pieces);

  const move = async (text: string) => {
    const mine = { fen: node.fen, move: text };
    setSent(mine);
    const after = await playMoves(at, [text]);
    if (after) setArrived(after);
    setSent((latest) => (latest === mine ? undefined : latest));
    return !!after;
  };
  const trying = sent?.fen === node.fen ? sent.move : undefined;
  const shown =
    trying && known?.legal.includes(trying)
      ? { fen: carried(node.fen, trying), ...partsOf(trying) }
      : node;
  const hand = useHand({
    fen: shown.fen,
    color: trying ? null : turnOf(node.fen),
    legal: known?.legal ?? [],
    onMove: (text) => void move(text),
  });
  const waiting = !!trying || !(known ?? answer.error);
  return { known, error: answer.error, waiting, shown, hand, move };
}

/** The side at the bottom when a game is opened. */
function orientation({ tree, chapter }: Current): Color {
  const given = tagsIn(tree).Orientation?.toLowerCase();
  if (given) return colorFromKey(given);
  if (player.value && tagsIn(tree).Black === player.value.name) return "b";
  return chapter ? turnOf(nodeAt(tree, 0).fen) : "w";
}

const draw = (shapes: Shape[]) =>
  edit(({ tree, at }) => ({
    tree: amend(tree, at, { commands: commandsWith(nodeAt(tree, at), shapes) }),
  }));

interface Props {
  now: Current;
  pane: Pane;
  onPane: (pane: Pane) => void;
  tools: Tool[];
  /** What a study adds to the sidebar. */
  chapters?: ComponentChildren;
  notices?: ComponentChildren;
}

export function Workbench({ now, pane: chosen, onPane, tools, chapters, notices }: Props) {
  const { notebook, tree, at } = now;
  const node = nodeAt(tree, at);
  const shapes = shapesOf(node);
  const [menu, setMenu] = useState(false);
  const [flipped, setFlipped] = useState<{ game: string; bottom: Color }>();
  const bottom = flipped?.game === gameKey(now) ? flipped.bottom : orientation(now);
  const { known, error, waiting, shown, hand, move } = usePosition(now);
  const analyst = useAnalyst(now, bottom);
  const panes: Pane[] = analyst ? ["moves", "notes", "lines", "review"] : ["moves", "notes"];
  const pane = panes.includes(chosen) ? chosen : "moves";
  const list = useCurrentInView(`${pane} ${notebook.id} ${now.game} ${at}`);

  const step = (id?: number | null) =>
    id === undefined || id === null || id === at ? undefined : () => visit(id);
  const family = siblings(tree, at);
  useKeys({
    Escape: hand.cancel,
    ArrowUp: step(family[family.indexOf(at) - 1]),
    ArrowDown: step(family[family.indexOf(at) + 1]),
    "Ctrl+z": undo,
  });
  const over = !!known && known.status !== "active";
  const pockets = pocketsOf(node.fen) !== null;
  return (
    <div
      class={classes("workbench", analyst && "analysed", pockets && "pocketed")}
      data-pane={pane}
    >
      <div class="position">
        <Pocket fen={node.fen} color={opposite(bottom)} hand={hand} />
        <Board shown={shown} hand={hand} bottom={bottom} shapes={shapes} onShapes={draw} />
        {analyst?.overlays}
        <Pocket fen={node.fen} color={bottom} hand={hand} />
      </div>
      <div class="card sidebar">
        {chapters}
        <ClassTools
          over={over}
          variant={tree.variant}
          shown={node}
          bottom={bottom}
          shapes={shapes}
        />
        <Toolbar panes={panes} pane={pane} onPane={onPane} tools={tools} />
        <Notices now={now} waiting={waiting} error={error}>
          {notices}
        </Notices>
        <div ref={list} class="pane moves-pane" tabIndex={0}>
          <Heading now={now} known={known} />
          <TreeView tree={tree} at={at} findings={analyst?.findings} />
        </div>
        <div class="pane notes-pane">
          <Notes now={now} />
          <MoveBox onMove={move} />
        </div>
        {analyst?.panel}
        <Stepper
          first={step(0)}
          back={step(node.parent)}
          next={step(node.children[0])}
          last={step(lineEnd(tree, at))}
          flip={() => setFlipped({ game: gameKey(now), bottom: opposite(bottom) })}
        >
          <DrawTools shapes={shapes} onShapes={draw} />
          <IconButton
            icon="more"
            label={t("analysis-this-position")}
            onClick={() => setMenu(true)}
          />
        </Stepper>
      </div>
      {menu && (
        <Dialog title={t("analysis-this-position")} onClose={() => setMenu(false)}>
          <PositionActions
            {...{ fen: node.fen, variant: tree.variant, shapes, bottom }}
            without="analyse"
            state={over ? "over" : undefined}
          />
        </Dialog>
      )}
    </div>
  );
}
