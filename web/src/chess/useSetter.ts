/** The hand that sets up a position: it puts any piece anywhere, and takes any away. */
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { announce } from "../ui/messages";
import { useLatest } from "../ui/store";
import { type Pieces, piecesOf } from "./fen";
import { pieceName } from "./pieces";
import { pen } from "./useDrawing";
import { useGesture } from "./useGesture";
import type { Hand } from "./useHand";

/** A tool is one of these, or the letter of a piece to put down. */
export const MOVE = "move";
export const ERASE = "erase";

export function useSetter(fen: string, onPieces: (pieces: Pieces) => void) {
  const pieces = useMemo(() => piecesOf(fen), [fen]);
  const [tool, setTool] = useState(MOVE);
  const [picked, setPicked] = useState<string | null>(null);
  /** What the pointer went down on. A piece from the palette has no square. */
  const [pressed, setPressed] = useState<{ letter?: string; square?: string }>({});
  const dropped = useRef(false);
  const gesture = useGesture();
  const selected = picked && pieces.has(picked) ? picked : null;

  /** Empties `from`, and puts a piece on `to`. */
  const change = useLatest((from?: string, to?: string, letter?: string) => {
    const after = new Map(pieces);
    if (from) after.delete(from);
    if (to && letter) after.set(to, letter);
    announce(to && letter ? `${to}, ${pieceName(letter)}` : t("chess-shape-removed"));
    dropped.current = true;
    setPicked(null);
    onPieces(after);
  });

  const tap = (square: string) => {
    const there = pieces.get(square);
    if (tool === ERASE || tool === there) {
      if (there) change.current(square);
    } else if (tool !== MOVE) change.current(undefined, square, tool);
    else if (selected && selected !== square)
      change.current(selected, square, pieces.get(selected));
    else setPicked(selected ? null : square);
  };

  const pressSquare = (square: string, event: PointerEvent) => {
    const letter = pieces.get(square);
    setPressed({ letter, square });
    gesture.follow(event, (end) => {
      if (!end || end.over === square) tap(square);
      else if (letter) change.current(square, end.over, letter);
    });
  };

  const choose = (next: string) => {
    setTool(next === tool && !pen.value ? MOVE : next);
    setPicked(null);
    pen.set(null);
  };

  const pressTool = (next: string, event: PointerEvent) => {
    const letter = next === MOVE || next === ERASE ? undefined : next;
    setPressed({ letter });
    gesture.follow(event, (end) => {
      if (letter && end?.over) change.current(undefined, end.over, letter);
      else choose(next);
    });
  };

  const drag =
    gesture.pointer && pressed.letter ? { ...gesture.pointer, letter: pressed.letter } : null;
  const cancel = () => {
    gesture.stop();
    setPicked(null);
  };
  const hand: Hand = {
    pieces,
    color: null,
    selected: drag ? (pressed.square ?? null) : selected,
    targets: new Set(),
    drag,
    dropped,
    promotions: null,
    promote: cancel,
    own: (square) => pieces.get(square),
    handlers: (square) =>
      gesture.handlers(
        (event) => pressSquare(square, event),
        () => tap(square),
      ),
    cancel,
  };
  const toolHandlers = (next: string) =>
    gesture.handlers(
      (event) => pressTool(next, event),
      () => choose(next),
    );
  return { hand, tool, toolHandlers };
}
