/** The chessboard: a grid of buttons, over which cm-chessboard draws and animates the pieces.
 * Its own input is not used, since that sets inline styles and knows nothing of pockets. */
import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { ARROWS } from "../ui/keys";
import { reducedMotion } from "../ui/preferences";
import { useLatest } from "../ui/store";
import { FILES, inColor, partsOf, placement, squareAt } from "./fen";
import { kindLabel, Piece, pieceName } from "./pieces";
import { ShapeLayer } from "./ShapeLayer";
import type { Shape } from "./shapes";
import type { Color, Shown } from "./types";
import { useDrawing } from "./useDrawing";
import type { Hand } from "./useHand";

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const PROMOTION_ORDER = "qnrbk";

function PieceLayer({ hand, bottom }: { hand: Hand; bottom: Color }) {
  const host = useRef<HTMLDivElement>(null);
  const board = useRef<Chessboard>();
  const position = placement(hand.pieces);
  const latest = useLatest(position);
  const { dropped } = hand;
  const [delayed, setDelayed] = useState(false);
  useLayoutEffect(() => {
    if (!host.current) return;
    // A dialog opens only after its parts are mounted, so until then they have no size.
    if (!delayed && host.current.clientWidth === 0) {
      setDelayed(true);
      return;
    }
    const made = new Chessboard(host.current, {
      position: latest.current,
      orientation: bottom,
      responsive: false,
      style: { showCoordinates: false, animationDuration: 180 },
    });
    // It draws in pixels at its first size. With a view box, the browser does any resizing.
    const size = host.current.clientWidth;
    host.current.querySelector("svg")?.setAttribute("viewBox", `0 0 ${size} ${size}`);
    board.current = made;
    return () => made.destroy();
  }, [bottom, latest, delayed]);
  useLayoutEffect(() => {
    void board.current?.setPosition(position, !dropped.current && !reducedMotion());
    dropped.current = false;
  }, [position, dropped]);
  const lifted = hand.drag && hand.selected;
  useLayoutEffect(() => {
    const piece = lifted
      ? host.current?.querySelector(`[data-piece][data-square="${lifted}"]`)
      : null;
    piece?.classList.add("lifted");
    return () => piece?.classList.remove("lifted");
  }, [lifted]);
  return <div ref={host} class="piece-layer" aria-hidden="true" />;
}

function Promotion({ hand, moves, bottom }: { hand: Hand; moves: string[]; bottom: Color }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    list.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => before?.focus({ preventScroll: true });
  }, []);
  const { from, to } = partsOf(moves[0] ?? "");
  const file = FILES.indexOf(to.charAt(0));
  const atTop = Number(to.charAt(1)) > 4 === (bottom === "w");
  const letterOf = (move: string) => partsOf(move).promotion || (hand.pieces.get(from) ?? "p");
  const order = (move: string) => PROMOTION_ORDER.indexOf(letterOf(move)) >>> 0;
  const outside = (event: Event) => {
    if (event.target === event.currentTarget) hand.cancel();
  };
  return (
    <div class="promotion" onPointerDown={outside}>
      <div
        ref={list}
        role="group"
        aria-label={t("chess-promote-to")}
        class={atTop ? "from-top" : "from-bottom"}
        style={{ left: `${(bottom === "w" ? file : 7 - file) * 12.5}%` }}
      >
        {[...moves]
          .sort((a, b) => order(a) - order(b))
          .map((move) => (
            <PromotionButton key={move} hand={hand} move={move} letter={letterOf(move)} />
          ))}
      </div>
    </div>
  );
}

function PromotionButton({ hand, move, letter }: { hand: Hand; move: string; letter: string }) {
  // The tap that chose the square ends over the first button, and must not choose that too.
  const pressed = useRef(false);
  const click = (event: MouseEvent) => {
    if (pressed.current || event.detail === 0) hand.promote(move);
  };
  return (
    <button
      aria-label={kindLabel(letter)}
      onPointerDown={() => (pressed.current = true)}
      onClick={click}
    >
      <Piece letter={inColor(letter, hand.color ?? "w")} />
    </button>
  );
}

interface Props {
  shown: Shown;
  hand: Hand;
  bottom: Color;
  premove?: string | null;
  shapes?: Shape[];
  /** Lets the user draw. Touch and the keyboard need DrawTools on the screen too. */
  onShapes?: (shapes: Shape[]) => void;
}

export function Board({ shown, hand, bottom, premove, shapes = [], onShapes }: Props) {
  const [cursor, setCursor] = useState<[number, number]>([4, 6]);
  const grid = useRef<HTMLDivElement>(null);
  const nameAt = (column: number, row: number) =>
    bottom === "w" ? squareAt(column, 7 - row) : squareAt(7 - column, row);
  const planned = premove ? partsOf(premove) : null;
  const { drag } = hand;
  const drawing = useDrawing(shown.fen, shapes, onShapes);

  const steer = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const square = nameAt(cursor[0] + step[0], cursor[1] + step[1]);
    grid.current?.querySelector<HTMLElement>(`[data-cell="${square}"]`)?.focus();
  };

  const cell = (column: number, row: number) => {
    const square = nameAt(column, row);
    const letter = hand.pieces.get(square);
    const target = hand.targets.has(square);
    const notes = [
      letter && pieceName(letter),
      square === shown.check && t("chess-in-check"),
      target && t("chess-legal-move"),
    ];
    return (
      <button
        key={column}
        type="button"
        role="gridcell"
        data-cell={square}
        aria-label={[square, ...notes.filter(Boolean)].join(", ")}
        aria-selected={square === hand.selected}
        tabIndex={column === cursor[0] && row === cursor[1] ? 0 : -1}
        data-file={row === 7 ? square.charAt(0) : undefined}
        data-rank={column === 0 ? square.charAt(1) : undefined}
        class={classes(
          (column + row) % 2 ? "dark" : "light",
          (square === shown.from || square === shown.to) && "last",
          (square === planned?.from || square === planned?.to) && "planned",
          square === shown.check && "checked",
          square === drag?.over && "over",
          target && (letter ? "capture" : "target"),
          hand.own(square) && "movable",
        )}
        onFocus={() => setCursor([column, row])}
        {...(drawing.handlers ?? hand.handlers)(square)}
      >
        <span />
      </button>
    );
  };

  const menu = (event: Event) => {
    event.preventDefault();
    hand.cancel();
  };
  // While a piece is dragged, the right button only puts it back.
  const pressed = (event: PointerEvent) => {
    const square = (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (event.button === 2 && square && !drag) drawing.press?.(square, event);
  };
  const size = drag ? (grid.current?.clientWidth ?? 0) / 8 : 0;
  return (
    <div
      class={classes("chessboard", drag && "dragging", drawing.handlers && "drawing")}
      dir="ltr"
      onContextMenu={menu}
      onPointerDown={pressed}
    >
      <div ref={grid} class="squares" role="grid" aria-label={t("chess-board")} onKeyDown={steer}>
        {EIGHT.map((row) => (
          <div key={row} role="row">
            {EIGHT.map((column) => cell(column, row))}
          </div>
        ))}
      </div>
      <PieceLayer hand={hand} bottom={bottom} />
      <ShapeLayer shapes={shapes} draft={drawing.draft} bottom={bottom} />
      {hand.promotions && <Promotion hand={hand} moves={hand.promotions} bottom={bottom} />}
      {drag && (
        <div class="held" style={{ left: `${drag.x}px`, top: `${drag.y}px`, width: `${size}px` }}>
          <Piece letter={drag.letter} />
        </div>
      )}
    </div>
  );
}
