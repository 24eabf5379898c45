import type { Kind } from "../game/kinds";
import type { Table } from "../game/session";
import { Die, Token } from "./art";
import { SnakesBoard } from "./SnakesBoard";
import { SnakesGame } from "./SnakesGame";
import { SnakesSetup } from "./SnakesSetup";
import type { Layout, SnakesView } from "./types";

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

export const snakes: Kind = {
  title: "Snakes and ladders",
  blurb: "For two to four. If you can tap a die, you can play.",
  Cover,
  Badge: () => (
    <span class="avatar">
      <Die face={5} />
    </span>
  ),
  Setup: SnakesSetup,
  Screen: ({ table }) => <SnakesGame table={table as Table<SnakesView>} />,
  describe: () => "Snakes and ladders",
};
