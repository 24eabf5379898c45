/** Picking pieces up and putting them down, by dragging, tapping or the keyboard. */
import { useMemo, useRef, useState } from "preact/hooks";
import { useLatest } from "../ui/store";
import { colorOf, inColor, partsOf, piecesOf } from "./fen";
import type { Color } from "./types";
import { type Pointer, useGesture } from "./useGesture";

interface Options {
  fen: string;
  /** Whose pieces may be picked up. */
  color: Color | null;
  legal: string[];
  /** Gets every move that is tried, legal or not, so that the referee can say why not. */
  onMove: (move: string) => void;
  /** Out of turn: whether a piece may be sent to this square, where one of its own side stands. */
  mayFollow?: (from: string, to: string) => boolean;
  /** The hand was emptied on purpose. */
  onCancel?: () => void;
}

export interface Drag extends Pointer {
  letter: string;
}

/** A place is a square such as "e2", or a pocket's slot such as "N@". */
export function useHand({ fen, color, legal, onMove, mayFollow, onCancel }: Options) {
  const pieces = useMemo(() => piecesOf(fen), [fen]);
  const [picked, setPicked] = useState<string | null>(null);
  const [choice, setChoice] = useState<{ fen: string; moves: string[] } | null>(null);
  /** Whether the last move was dragged into place, and so needs no animation. */
  const dropped = useRef(false);
  const gesture = useGesture();

  const own = (place: string) => {
    const letter =
      place.endsWith("@") && color ? inColor(place.charAt(0), color) : pieces.get(place);
    return letter && colorOf(letter) === color ? letter : undefined;
  };
  const selected = picked && own(picked) ? picked : null;
  const between = (from: string, to: string) => legal.filter((move) => move.startsWith(from + to));

  const put = (from: string, to: string, dragged: boolean) => {
    const moves = between(from, to);
    setPicked(null);
    if (!own(from)) return;
    dropped.current = dragged && moves.length === 1;
    if (moves.length > 1) setChoice({ fen, moves });
    else onMove(moves[0] ?? from + to);
  };
  const latestPut = useLatest(put);

  const cancel = () => {
    gesture.stop();
    setPicked(null);
    setChoice(null);
    onCancel?.();
  };

  /** Gives the letter of the piece that this touch picks up, if it picks one up. */
  const touch = (place: string) => {
    if (selected && place !== selected && (!own(place) || between(selected, place).length > 0)) {
      put(selected, place, false);
      return undefined;
    }
    if (own(place)) setPicked(place);
    else cancel();
    return own(place);
  };

  const press = (place: string, start: PointerEvent) => {
    const before = selected;
    if (!touch(place)) return;
    gesture.follow(start, (end) => {
      const to = end ? end.over : place;
      if (to && to !== place) latestPut.current(place, to, true);
      else if (before === place || !to) setPicked(null);
      else if (before && !end && mayFollow?.(before, place))
        latestPut.current(before, place, false);
    });
  };

  const key = (place: string) => {
    if (place === selected) setPicked(null);
    else if (selected && mayFollow?.(selected, place)) put(selected, place, false);
    else touch(place);
  };

  const handlers = (place: string) =>
    gesture.handlers(
      (event) => press(place, event),
      () => key(place),
    );

  const letter = selected && own(selected);
  const drag: Drag | null = letter && gesture.pointer ? { ...gesture.pointer, letter } : null;
  const targets = legal.filter((move) => selected && move.startsWith(selected));
  return {
    pieces,
    color,
    selected,
    targets: new Set(targets.map((move) => partsOf(move).to)),
    drag,
    dropped,
    promotions: choice?.fen === fen && color ? choice.moves : null,
    promote: (move: string) => {
      setChoice(null);
      onMove(move);
    },
    own,
    handlers,
    cancel,
  };
}

export type Hand = ReturnType<typeof useHand>;
