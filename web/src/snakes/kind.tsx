import type { Kind } from "../game/kinds";
import type { Table } from "../game/session";
import { givenName } from "../game/words";
import { t } from "../i18n/messages";
import type { Game, GameSummary } from "../net/types";
import { colorName, COLORS, counterOf, Die, Token } from "./art";
import { duel } from "./duel";
import { gridOf } from "./geometry";
import { absenceWords, rulesWords } from "./houseRules";
import { SnakesBoard } from "./SnakesBoard";
import { SnakesGame } from "./SnakesGame";
import { SnakesSetup } from "./SnakesSetup";
import { Tokens } from "./Tokens";
import type { HouseRules, Layout, SnakesView } from "./types";

const SAMPLE: Layout = {
  size: 25,
  ladders: [
    [2, 13],
    [15, 24],
  ],
  snakes: [
    [22, 10],
    [18, 4],
  ],
  effects: [],
};

function Cover() {
  return (
    <SnakesBoard layout={SAMPLE}>
      <g transform="translate(255 355)">
        <Token seat={0} />
      </g>
      <g transform="translate(455 355)">
        <Token seat={1} />
      </g>
    </SnakesBoard>
  );
}

function Preview({ game }: { game: Game }) {
  const { board, squares, out } = game.state as SnakesView;
  const places = squares.map((square, seat) => (out[seat] ? null : square));
  return (
    <SnakesBoard layout={board}>
      <Tokens game={game} grid={gridOf(board.size)} squares={places} turn={null} />
    </SnakesBoard>
  );
}

/** Stored options have the board as the server writes it, an item to a line. */
function terms(game: GameSummary): string[] {
  const board = String(game.options.board);
  const tally = (word: string) => board.split(`\n${word} `).length - 1;
  const size = Number(/^size (\d+)/m.exec(board)?.[1]);
  return [
    t("snakes-terms", {
      players: game.seats.length,
      size,
      ladders: t("snakes-count-ladders", { count: tally("ladder") }),
      snakes: t("snakes-count-snakes", { count: tally("snake") }),
    }),
    rulesWords(game.options as unknown as HouseRules),
    absenceWords(game),
  ].filter(Boolean);
}

/** Of an account's unnamed seats, the first colour is its owner's, and the rest go by theirs. */
function sharedSeatName(game: GameSummary, seat: number) {
  const counter = counterOf(game, seat);
  const later = game.seats.some(
    (other, at) =>
      other && other.id === game.seats[seat]?.id && other.counter < counter && !givenName(game, at),
  );
  return later ? colorName(counter) : undefined;
}

export const snakes: Kind = {
  get title() {
    return t("snakes-title");
  },
  get blurb() {
    return t("snakes-blurb");
  },
  Cover,
  Badge: () => (
    <span class="avatar">
      <Die face={5} />
    </span>
  ),
  Setup: SnakesSetup,
  duel,
  Screen: ({ table }) => <SnakesGame table={table as Table<SnakesView>} />,
  describe: () => t("snakes-title"),
  Preview,
  terms,
  isLive: () => true,
  colors: COLORS,
  sharedSeatName,
  substitutes: true,
  leavers: ({ game }) => (game.state as SnakesView).out.flatMap((out, seat) => (out ? [seat] : [])),
  rematchOptions: (_, players) => ({ players }),
};
