import type { Kind } from "../game/kinds";
import { seatsOf, type Table } from "../game/session";
import type { Game, GameSummary } from "../net/types";
import { ChessGame } from "./ChessGame";
import { ChessSetup } from "./ChessSetup";
import { duel } from "./duel";
import { colorName, opposite, turnOf } from "./fen";
import { MiniBoard } from "./MiniBoard";
import { Piece } from "./pieces";
import type { ChessView } from "./types";
import { absenceWords, describeChess, hasOwnStart, isLive } from "./variants";

const ITALIAN_GAME = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R";

function colorOfSeat({ options }: GameSummary, seat: number) {
  const first = turnOf(String(options.fen));
  return seat === 0 ? first : opposite(first);
}

function Preview({ game }: { game: Game }) {
  const { fen, last_move: last } = game.state as ChessView;
  const [seat, another] = seatsOf(game);
  const bottom = seat !== undefined && !another ? colorOfSeat(game, seat) : "w";
  return (
    <MiniBoard
      fen={fen}
      bottom={bottom}
      lastMove={last ? `${last.from ?? "  "}${last.to ?? ""}` : ""}
    />
  );
}

function terms(game: GameSummary, seat?: number): string[] {
  const color = seat === undefined ? "" : `You play ${colorName(colorOfSeat(game, seat))}.`;
  return [
    game.shuffled ? "Colours are drawn at random." : color,
    hasOwnStart(game.options) ? "It starts from a set-up position." : "",
    game.rated ? "It counts for ratings, and moves cannot be taken back." : "",
    absenceWords(game),
  ].filter(Boolean);
}

export const chess: Kind = {
  title: "Chess",
  blurb: "With a clock or without, and in its variants.",
  Cover: () => <MiniBoard fen={ITALIAN_GAME} />,
  Badge: () => (
    <span class="avatar">
      <Piece letter="N" />
    </span>
  ),
  Preview,
  Setup: ChessSetup,
  duel,
  Screen: ({ table }) => <ChessGame table={table as Table<ChessView>} />,
  describe: describeChess,
  terms,
  isLive: ({ clock }) => isLive(clock),
  colors: ["White", "Black"],
  sharedSeatName: (game, seat) => colorName(colorOfSeat(game, seat)),
  substitutes: false,
  leavers: () => [],
  rematchOptions: ({ options }) =>
    options.variant === "chess960" && !hasOwnStart(options) ? { fen: null } : {},
};
