import type { Kind } from "../game/kinds";
import type { Table } from "../game/session";
import { ChessGame } from "./ChessGame";
import { ChessSetup } from "./ChessSetup";
import { FILES, piecesOf } from "./fen";
import { Piece, pieceLink } from "./pieces";
import type { ChessView } from "./types";
import { describeChess } from "./variants";

const ITALIAN_GAME = piecesOf("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R");

function Cover() {
  const dark = Array.from({ length: 64 }, (_, index) => {
    const [x, y] = [index % 8, Math.floor(index / 8)];
    return (x + y) % 2 ? `M${x * 40} ${y * 40}h40v40h-40z` : "";
  });
  return (
    <svg class="chess-cover" viewBox="0 0 320 320">
      <rect width={320} height={320} />
      <path d={dark.join("")} />
      {[...ITALIAN_GAME].map(([square, letter]) => (
        <use
          key={square}
          href={pieceLink(letter)}
          x={FILES.indexOf(square.charAt(0)) * 40}
          y={(8 - Number(square.charAt(1))) * 40}
        />
      ))}
    </svg>
  );
}

export const chess: Kind = {
  title: "Chess",
  blurb: "With a clock or without, and in its variants.",
  Cover,
  Badge: () => (
    <span class="avatar">
      <Piece letter="N" />
    </span>
  ),
  Setup: ChessSetup,
  Screen: ({ table }) => <ChessGame table={table as Table<ChessView>} />,
  describe: describeChess,
};
