/** The screen of a game of snakes and ladders. All that a child needs is the one large die. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Chat } from "../game/Chat";
import { Clock } from "../game/Clock";
import { GiveUp, PendingNote, PlayerName } from "../game/parts";
import { Result } from "../game/Result";
import type { Table } from "../game/session";
import { seatName } from "../game/words";
import { classes } from "../ui/forms";
import { useKeys } from "../ui/keys";
import { play } from "../ui/sound";
import { useLatest, useStore } from "../ui/store";
import { count } from "../ui/words";
import { Die, Token, TokenIcon, tokenOf } from "./art";
import { centre, type Grid, gridOf } from "./geometry";
import { rulesWords } from "./houseRules";
import { facesOf, Playback, type Scene, story } from "./playback";
import { shapeOf, SnakesBoard } from "./SnakesBoard";
import type { Roll, SnakesView } from "./types";

type SnakesTable = Table<SnakesView>;

interface TokensProps {
  grid: Grid;
  /** Null for a player who is out. */
  squares: (number | null)[];
  moving: Scene["moving"];
  turn: number | null;
}

function Tokens({ grid, squares, moving, turn }: TokensProps) {
  const place = (square: number, seat: number) => {
    if (moving?.seat === seat) return { ...moving, scale: 1.25 };
    const { x, y } = centre(grid, square);
    if (square === 0) return { x: x + (seat + 1) * 80 * grid.zoom, y, scale: 0.95 };
    const company = squares.flatMap((other, who) =>
      other === square && who !== moving?.seat ? [who] : [],
    );
    if (company.length === 1) return { x, y: y + 4, scale: 1.15 };
    const angle = Math.PI * (0.75 + (2 * company.indexOf(seat)) / company.length);
    const reach = 24 * grid.zoom;
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), scale: 0.82 };
  };
  const inFrontLast = [...squares.keys()].sort((a, b) => Number(a === turn) - Number(b === turn));
  return (
    <g>
      {inFrontLast.map((seat) => {
        const square = squares[seat] ?? null;
        if (square === null) return null;
        const { x, y, scale } = place(square, seat);
        return (
          <g
            key={seat}
            data-token={seat}
            transform={`translate(${x} ${y}) scale(${scale * grid.zoom})`}
          >
            <g class={classes(seat === turn && !moving && "eager")}>
              <Token seat={seat} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

function Players(props: { table: SnakesTable; squares: number[]; turn: number | null }) {
  const { table, squares, turn } = props;
  const { out, misses } = table.game.state;
  return (
    <ol class="racers" aria-label="Players">
      {squares.map((square, seat) => (
        <li key={seat} class={classes(seat === turn && "to-move")} aria-current={seat === turn}>
          <TokenIcon seat={seat} />
          <PlayerName table={table} seat={seat} />
          {!!misses[seat] && <span class="tag">misses {count(misses[seat], "turn")}</span>}
          {seat === table.game.turn && <Clock table={table} seat={seat} />}
          <b>{out[seat] ? "out" : square || "start"}</b>
        </li>
      ))}
    </ol>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 40 }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${(index * 37) % 100}%`,
            background: tokenOf(index % 4).fill,
            animationDelay: `${((index * 53) % 90) / 60}s`,
          }}
        />
      ))}
    </div>
  );
}

function usePlayback({ game, events }: SnakesTable) {
  const rolls = useMemo(() => events.filter(({ type }) => type === "roll") as Roll[], [events]);
  const latest = useLatest(game);
  const [playback] = useState(
    () =>
      new Playback(gridOf(game.state.board.size), rolls, (seat) => seatName(latest.current, seat)),
  );
  useLayoutEffect(() => playback.follow(rolls), [playback, rolls]);
  useLayoutEffect(() => () => playback.stop(), [playback]);
  return { rolls, scene: useStore(playback.scene) };
}

export function SnakesGame({ table }: { table: SnakesTable }) {
  const { game, session, pending, mine } = table;
  const { state } = game;
  const { rolls, scene } = usePlayback(table);
  // While a roll is being shown, the screen is a little behind the game.
  const showing = rolls[scene.shown];
  const told = rolls[scene.shown - 1];
  const squares = showing ? (told?.squares ?? state.squares.map(() => 0)) : state.squares;
  const turn = showing ? showing.seat : game.turn;
  const over = game.status === "over" && !showing;
  const mayRoll = !showing && !pending && turn !== null && mine.includes(turn);
  const roll = () => {
    if (mayRoll) void session.act({ action: "roll", seat: turn });
  };
  useKeys({ " ": roll });

  const sawPlay = useRef(!over).current;
  const winner = over ? (game.result?.winner ?? null) : null;
  useLayoutEffect(() => {
    if (over && sawPlay) play("end");
  }, [over, sawPlay]);

  const name = turn === null ? "" : seatName(game, turn);
  const faces =
    scene.tumble ?? (scene.roll ? facesOf(scene.roll) : state.dice === "2d6" ? [6, 6] : [6]);
  const leaver = [game.turn ?? -1, ...mine].find((seat) => mine.includes(seat) && !state.out[seat]);
  return (
    <div class="table snakes" style={shapeOf(state.board)}>
      <div class="field-of-play">
        <SnakesBoard layout={state.board}>
          <Tokens
            grid={gridOf(state.board.size)}
            squares={squares.map((square, seat) => (state.out[seat] ? null : square))}
            moving={scene.moving}
            turn={turn}
          />
        </SnakesBoard>
        {winner !== null && sawPlay && <Confetti />}
      </div>
      <div class="column">
        <div class="card play">
          {over ? (
            <div class="finish">
              {winner !== null && <TokenIcon seat={winner} />}
              <Result table={table} />
            </div>
          ) : (
            <button
              class={classes("roll", mayRoll && "ready", scene.tumble && "tumbling")}
              style={{ "--seat": tokenOf(turn ?? 0).fill }}
              aria-label={`Roll the die for ${name}`}
              aria-disabled={!mayRoll}
              onClick={roll}
            >
              <span class="dice">
                {faces.map((face, index) => (
                  <Die key={index} face={face} />
                ))}
              </span>
              <span class="whose">
                <TokenIcon seat={turn ?? 0} />
                <bdi>{mayRoll ? (mine.length > 1 ? `${name}, roll!` : "Your roll!") : name}</bdi>
              </span>
            </button>
          )}
          <PendingNote table={table} />
          <p class="story">
            {told ? story(seatName(game, told.seat), told) : `First to ${state.board.size} wins.`}
          </p>
          <Players table={table} squares={squares} turn={turn} />
          <div class="row spread">
            <p class="muted small">{rulesWords(state)}</p>
            {game.status === "active" && leaver !== undefined && (
              <GiveUp table={table} seat={leaver} label="Leave" />
            )}
          </div>
        </div>
        <Chat table={table} />
      </div>
    </div>
  );
}
