/** The analysis board. The server judges each move. */
import { useState } from "preact/hooks";
import { Board } from "../chess/Board";
import { carried, opposite, partsOf, pocketsOf, turnOf } from "../chess/fen";
import { Pocket } from "../chess/Holdings";
import { MoveBox, Stepper, useCurrentInView } from "../chess/moves";
import { useFairyPieces } from "../chess/pieces";
import type { Color, PositionReport } from "../chess/types";
import { useHand } from "../chess/useHand";
import { player } from "../net/players";
import { useAnswer } from "../net/useAnswer";
import { useIncomingText } from "../ui/files";
import { classes } from "../ui/forms";
import { useKeys } from "../ui/keys";
import { report } from "../ui/messages";
import { useAnalyst } from "./analyst/useAnalyst";
import { ExportDialog } from "./ExportDialog";
import { Heading } from "./Heading";
import { Notes } from "./Notes";
import { Notices } from "./Notices";
import { OpenDialog } from "./OpenDialog";
import { type Current, undo } from "./notebook/current";
import { playMoves, visit } from "./notebook/navigation";
import { openText } from "./notebook/open";
import { useFollowedGame } from "./notebook/source";
import { lineEnd, nodeAt, siblings, tag } from "./notebook/tree";
import { type Pane, Toolbar } from "./Toolbar";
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

export function Workbench({ now }: { now: Current }) {
  const { notebook, tree, at } = now;
  const node = nodeAt(tree, at);
  const [bottom, setBottom] = useState<Color>(
    player.value && tag(tree, "Black") === player.value.name ? "b" : "w",
  );
  const [dialog, setDialog] = useState<"open" | "export">();
  const [chosen, setPane] = useState<Pane>(notebook.source?.over ? "review" : "moves");
  const { known, error, waiting, shown, hand, move } = usePosition(now);
  const analyst = useAnalyst(now, bottom);
  const panes: Pane[] = analyst ? ["moves", "notes", "lines", "review"] : ["moves", "notes"];
  const pane = panes.includes(chosen) ? chosen : "moves";
  const list = useCurrentInView(`${pane} ${notebook.id} ${now.game} ${at}`);
  useFollowedGame(now);

  const step = (id?: number | null) =>
    id === undefined || id === null || id === at ? undefined : () => visit(id);
  const family = siblings(tree, at);
  useKeys({
    Escape: hand.cancel,
    ArrowUp: step(family[family.indexOf(at) - 1]),
    ArrowDown: step(family[family.indexOf(at) + 1]),
    "Ctrl+z": undo,
  });
  const showMoves = () => setPane("moves");
  useIncomingText((text) => void openText(text, tree.variant).then(showMoves, report));

  const close = () => setDialog(undefined);
  const pockets = pocketsOf(node.fen) !== null;
  return (
    <div
      class={classes("workbench", analyst && "analysed", pockets && "pocketed")}
      data-pane={pane}
    >
      <div class="position">
        <Pocket fen={node.fen} color={opposite(bottom)} hand={hand} />
        <Board shown={shown} hand={hand} bottom={bottom} />
        {analyst?.overlays}
        <Pocket fen={node.fen} color={bottom} hand={hand} />
      </div>
      <div class="card sidebar">
        <Toolbar panes={panes} pane={pane} onPane={setPane} onDialog={setDialog} />
        <Notices now={now} waiting={waiting} error={error} />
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
          flip={() => setBottom(opposite(bottom))}
        />
      </div>
      {dialog === "open" && <OpenDialog now={now} onOpened={showMoves} onClose={close} />}
      {dialog === "export" && <ExportDialog now={now} onClose={close} />}
    </div>
  );
}
