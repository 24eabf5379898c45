import { FILES, partsOf, piecesOf } from "./fen";
import { pieceLink } from "./pieces";
import { Figure } from "./ShapeLayer";
import type { Shape } from "./shapes";
import type { Color } from "./types";

const SQUARE = 40;

const DARK = Array.from({ length: 64 }, (_, index) => {
  const [x, y] = [index % 8, Math.floor(index / 8)];
  return (x + y) % 2 ? `M${x * SQUARE} ${y * SQUARE}h${SQUARE}v${SQUARE}h-${SQUARE}z` : "";
}).join("");

interface Props {
  fen: string;
  bottom?: Color;
  /** In UCI. */
  lastMove?: string;
  shapes?: Shape[];
}

/** A picture of a position. */
export function MiniBoard({ fen, bottom = "w", lastMove, shapes }: Props) {
  const place = (square: string) => {
    const [file, rank] = [FILES.indexOf(square.charAt(0)), Number(square.charAt(1)) - 1];
    return {
      x: (bottom === "w" ? file : 7 - file) * SQUARE,
      y: (bottom === "w" ? 7 - rank : rank) * SQUARE,
    };
  };
  const { from, to } = partsOf(lastMove ?? "");
  return (
    <svg class="mini-board" viewBox="0 0 320 320" aria-hidden="true">
      <rect width={320} height={320} />
      <path d={DARK} />
      {[from, to]
        .filter((square) => /^[a-h]\d/.test(square))
        .map((square) => (
          <rect key={square} class="last" width={SQUARE} height={SQUARE} {...place(square)} />
        ))}
      {[...piecesOf(fen)].map(([square, letter]) => (
        <use key={square} data-at={square} href={pieceLink(letter)} {...place(square)} />
      ))}
      {shapes && (
        <g class="shapes" transform={`scale(${SQUARE / 10})`}>
          {shapes.map((shape) => (
            <Figure key={shape.from + shape.to} shape={shape} bottom={bottom} />
          ))}
        </g>
      )}
    </svg>
  );
}
