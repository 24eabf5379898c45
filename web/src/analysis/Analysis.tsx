/** The analysis board. The server judges each move, and reads and writes the PGN. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../chess/Board";
import { carried, colorName, opposite, partsOf, turnOf } from "../chess/fen";
import { Checks, Pocket } from "../chess/Holdings";
import { MoveBox, soundOf, Stepper } from "../chess/moves";
import { spoken, useFairyPieces } from "../chess/pieces";
import type { Color, PositionReport } from "../chess/types";
import { useHand } from "../chess/useHand";
import { variantTitle } from "../chess/variants";
import { useAnalyst } from "../computer/useAnalyst";
import { reasonWords } from "../game/words";
import { explain, post } from "../net/api";
import { player } from "../net/players";
import { useAnswer } from "../net/useAnswer";
import { useIncomingText } from "../ui/files";
import { classes, Select } from "../ui/forms";
import { Button } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { announce, clearToast, Problem, report } from "../ui/messages";
import { navigate, useTitle } from "../ui/router";
import { play } from "../ui/sound";
import { useStore } from "../ui/store";
import { capital } from "../ui/words";
import { ExportDialog, OpenDialog } from "./dialogs";
import { Notes } from "./Notes";
import { edit, openGame, openPgn, openPosition, openText, type Study, study } from "./study";
import { extend, lineEnd, nodeAt, siblings, tag } from "./tree";
import { TreeView } from "./TreeView";

function Heading({ now: { tree, source } }: { now: Study }) {
  const [white, black] = [tag(tree, "White"), tag(tree, "Black")];
  const details = [variantTitle(tree.variant), tag(tree, "Event"), tag(tree, "Result")];
  return (
    <div class="heading">
      <h1>{(white ?? black) ? `${white ?? "White"} vs ${black ?? "Black"}` : "Analysis board"}</h1>
      <p class="muted small">{details.filter(Boolean).join(" · ")}</p>
      {source && (
        <Select
          label="Game in this file"
          value={source.game}
          options={source.games.map((name, index) => [index + 1, name])}
          onChange={(game) => void openPgn(source.pgn, game).catch(report)}
        />
      )}
    </div>
  );
}

function standing(fen: string, known?: PositionReport): string {
  if (!known || known.status === "active") return `${colorName(turnOf(fen))} to move`;
  return `${reasonWords(known.status)}: ${known.winner ? `${capital(known.winner)} wins` : "a draw"}`;
}

function Workbench({ now }: { now: Study }) {
  const { tree, at } = now;
  const node = nodeAt(tree, at);
  const [bottom, setBottom] = useState<Color>(
    player.value && tag(tree, "Black") === player.value.name ? "b" : "w",
  );
  const [dialog, setDialog] = useState<"open" | "export">();
  const [trying, setTrying] = useState<string>();
  const [arrived, setArrived] = useState<PositionReport>();
  // A move's answer describes the position after it, so only a jump needs another question.
  const landed =
    arrived?.fen === node.fen && arrived.variant === tree.variant ? arrived : undefined;
  const question = landed ? null : { variant: tree.variant, fen: node.fen };
  const answer = useAnswer<PositionReport>("/chess/position", question, 60);
  const known = landed ?? (answer.fresh && !answer.error ? answer.value : undefined);

  useFairyPieces((known ?? answer.value)?.pieces);

  const go = (id: number) => {
    study.set({ ...now, at: id });
    announce(spoken(nodeAt(tree, id).san ?? "") || "The start");
  };
  const step = (id?: number | null) =>
    id === undefined || id === null || id === at ? undefined : () => go(id);

  const move = async (text: string) => {
    clearToast();
    setTrying(text);
    try {
      const asked = { variant: tree.variant, fen: node.fen, move: text };
      const after = await post<PositionReport>("/chess/position", asked);
      if (study.value !== now) return false;
      setArrived(after);
      const [grown, id] = extend(tree, at, after);
      edit({ ...now, tree: grown, at: id });
      play(soundOf(after.last_move?.san ?? ""));
      announce(spoken(after.last_move?.san ?? ""));
      return true;
    } catch (fault) {
      report(fault);
      return false;
    } finally {
      setTrying(undefined);
    }
  };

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
  const family = siblings(tree, at);
  useKeys({
    Escape: hand.cancel,
    ArrowUp: step(family[family.indexOf(at) - 1]),
    ArrowDown: step(family[family.indexOf(at) + 1]),
  });
  useIncomingText((text) => void openText(text, tree.variant).catch(report));

  const analyst = useAnalyst(now, bottom, go);
  const holdings = (color: Color, place: string) => (
    <div class={`holdings ${place}`}>
      <Pocket fen={node.fen} color={color} hand={hand} />
      <Checks fen={node.fen} color={color} />
    </div>
  );
  return (
    <div class={classes("table analysis", analyst && "analysed")}>
      {holdings(opposite(bottom), "top")}
      <Board shown={shown} hand={hand} bottom={bottom} />
      {analyst?.overlays}
      {holdings(bottom, "bottom")}
      <div class="card panel">
        <Heading now={now} />
        {analyst?.panel}
        <TreeView tree={tree} at={at} onGo={go} markOf={analyst?.markOf} />
        <Stepper
          first={step(0)}
          back={step(node.parent)}
          next={step(node.children[0])}
          last={step(lineEnd(tree, at))}
          flip={() => setBottom(opposite(bottom))}
        />
        <div class="controls">
          <p class="turn">{answer.error ?? standing(node.fen, known)}</p>
          <Notes now={now} />
          <MoveBox onMove={move} />
          <div class="row even">
            <Button icon="upload" label="Open" onClick={() => setDialog("open")} />
            <Button icon="download" label="Export" onClick={() => setDialog("export")} />
          </div>
        </div>
      </div>
      {dialog === "open" && (
        <OpenDialog variant={tree.variant} onClose={() => setDialog(undefined)} />
      )}
      {dialog === "export" && (
        <ExportDialog tree={tree} fen={node.fen} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}

export function Analysis({ gameId }: { gameId?: string }) {
  const now = useStore(study);
  const [error, setError] = useState<string>();
  const ready = now && (!gameId || now.gameId === gameId);
  const wasReady = useRef(false);
  useTitle("Analysis board");
  useEffect(() => {
    if (ready || wasReady.current) return;
    const opening = gameId ? openGame(gameId) : openPosition("standard");
    opening.catch((fault: unknown) => setError(explain(fault)));
  }, [ready, gameId]);
  // Once something else is opened, the address no longer names the game.
  useLayoutEffect(() => {
    if (ready) wasReady.current = true;
    else if (wasReady.current) navigate("/analysis", true);
  }, [ready]);
  if (error) return <Problem title="The board cannot be opened">{error}</Problem>;
  return ready ? <Workbench now={now} /> : <p class="loading">Setting up the board…</p>;
}
