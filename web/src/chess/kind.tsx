import type { Kind } from "../game/kinds";
import { seatsOf, type Table } from "../game/session";
import { t } from "../i18n/messages";
import type { Game, GameSummary } from "../net/types";
import { ChessGame } from "./ChessGame";
import { ChessSetup } from "./ChessSetup";
import { duel } from "./duel";
import { colorKey, colorName, opposite, turnOf } from "./fen";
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
  const color =
    seat === undefined
      ? ""
      : t("chess-you-play-color", { color: colorKey(colorOfSeat(game, seat)) });
  return [
    game.shuffled ? t("chess-random-colors") : color,
    hasOwnStart(game.options) ? t("chess-own-start") : "",
    game.rated ? t("chess-rated-terms") : "",
    absenceWords(game),
  ].filter(Boolean);
}

export const chess: Kind = {
  get title() {
    return t("chess-title");
  },
  get blurb() {
    return t("chess-blurb");
  },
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
  // eslint-disable-next-line page/no-loose-text -- labels that stored games have
  colors: ["White", "Black"],
  sharedSeatName: (game, seat) => colorName(colorOfSeat(game, seat)),
  substitutes: false,
  leavers: () => [],
  rematchOptions: ({ options }) =>
    options.variant === "chess960" && !hasOwnStart(options) ? { fen: null } : {},
};
