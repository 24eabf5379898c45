/** The screen of a game of snakes and ladders. All that a child needs is the one large die. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AsideNote } from "../game/absence";
import { Chat } from "../game/Chat";
import { Clock } from "../game/Clock";
import { PendingNote, PlayerName } from "../game/parts";
import { Referee } from "../game/Referee";
import { Result } from "../game/Result";
import type { Table } from "../game/session";
import { EventLine, TournamentNote } from "../game/tournament";
import { seatName } from "../game/words";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { useKeys } from "../ui/keys";
import { Link } from "../ui/router";
import { play } from "../ui/sound";
import { counterOf, Die, TokenIcon, tokenOf } from "./art";
import { CountingChoice, CountingField, useCount } from "./counting";
import { gridOf } from "./geometry";
import { absenceWords, rulesWords } from "./houseRules";
import { Absence, Leave } from "./leaving";
import { PastRolls } from "./PastRolls";
import { facesOf, story } from "./playback";
import { shapeOf, SnakesBoard } from "./SnakesBoard";
import { Tokens } from "./Tokens";
import type { SnakesView } from "./types";
import { mayCount, usePlayback } from "./usePlayback";

type SnakesTable = Table<SnakesView>;

/** Without the animation, the second half of a double tap would roll for the next player. */
const PAUSE_AFTER_ROLL = 700;

interface PlayersProps {
  table: SnakesTable;
  squares: number[];
  misses: number[];
  turn: number | null;
}

function Players({ table, squares, misses, turn }: PlayersProps) {
  const { out } = table.game.state;
  return (
    <ol class="racers" aria-label={t("host-players")}>
      {squares.map((square, seat) => (
        <li key={seat} class={classes(seat === turn && "to-move")} aria-current={seat === turn}>
          <TokenIcon seat={counterOf(table.game, seat)} />
          <PlayerName table={table} seat={seat} />
          {!!misses[seat] && <span class="tag">{t("snakes-misses", { count: misses[seat] })}</span>}
          {seat === table.game.turn && <Clock table={table} seat={seat} />}
          <b>{out[seat] ? t("snakes-out") : square || t("snakes-at-start")}</b>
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

export function SnakesGame({ table }: { table: SnakesTable }) {
  const { game, session, pending, mine } = table;
  const { state } = game;
  const { rolls, scene, release } = usePlayback(table);
  // While a roll is being shown, the screen is a little behind the game.
  const showing = rolls[scene.shown];
  const told = rolls[scene.shown - 1];
  const squares = showing ? (told?.squares ?? state.squares.map(() => 0)) : state.squares;
  const misses = showing ? (told?.misses ?? []) : state.misses;
  const turn = showing ? showing.seat : game.turn;
  const over = game.status === "over" && !showing;
  const [resting, setResting] = useState(false);
  const mayRoll = !showing && !pending && !resting && turn !== null && mine.includes(turn);
  const roll = () => {
    if (!mayRoll) return;
    setResting(true);
    setTimeout(setResting, PAUSE_AFTER_ROLL, false);
    void session.act({ action: "roll", seat: turn });
  };
  useKeys({ " ": roll });

  const sawPlay = useRef(!over).current;
  const winner = over ? (game.result?.winner ?? null) : null;
  useLayoutEffect(() => {
    if (over && sawPlay) play("end");
  }, [over, sawPlay]);

  const name = turn === null ? "" : seatName(game, turn);
  const count = useCount(scene.counting ? showing : undefined, name, release);
  const grid = gridOf(state.board.size);
  const faces =
    scene.tumble ?? (scene.roll ? facesOf(scene.roll) : state.dice === "2d6" ? [6, 6] : [6]);
  return (
    <div class="table snakes" style={shapeOf(state.board)}>
      <CountingField grid={grid} count={count}>
        {(marks) => (
          <>
            <SnakesBoard layout={state.board}>
              {marks}
              <Tokens
                game={game}
                grid={grid}
                squares={squares.map((square, seat) => (state.out[seat] ? null : square))}
                moving={scene.moving}
                turn={turn}
              />
            </SnakesBoard>
            {winner !== null && sawPlay && <Confetti />}
          </>
        )}
      </CountingField>
      <div class="column">
        <div class="card play">
          {over ? (
            <div class="finish">
              {winner !== null && <TokenIcon seat={counterOf(game, winner)} />}
              <Result table={table} />
            </div>
          ) : (
            <button
              class={classes("roll", mayRoll && "ready", scene.tumble && "tumbling")}
              style={{ "--seat": tokenOf(counterOf(game, turn ?? 0)).fill }}
              aria-label={t("snakes-roll-for", { name })}
              aria-disabled={!mayRoll}
              onClick={roll}
            >
              <span class="dice">
                {faces.map((face, index) => (
                  <Die key={index} face={face} />
                ))}
              </span>
              <span class="whose">
                <TokenIcon seat={counterOf(game, turn ?? 0)} />
                <bdi>
                  {mayRoll
                    ? mine.length > 1
                      ? t("snakes-roll-named", { name })
                      : t("snakes-your-roll")
                    : name}
                </bdi>
              </span>
            </button>
          )}
          <PendingNote table={table} />
          <div class="questions">
            <TournamentNote table={table} />
          </div>
          <AsideNote game={game} />
          {!showing && <Absence table={table} />}
          <p class={classes("story", count && "task")}>
            {count?.words ??
              (told
                ? story(seatName(game, told.seat), told)
                : t("snakes-aim", { square: state.board.size }))}
          </p>
          {count?.help && <button onClick={count.help}>{t("snakes-count-show")}</button>}
          <Players table={table} squares={squares} misses={misses} turn={turn} />
          {!over && mayCount(table) && <CountingChoice />}
          {told && <PastRolls game={game} rolls={rolls} count={scene.shown} />}
          <EventLine table={table} />
          <div class="row spread">
            <p class="muted small">
              {rulesWords(state)} {absenceWords(game)}
            </p>
            <Leave table={table} />
          </div>
          {!game.tournament && (
            <Link to={`/g/${game.id}/print`} class="small">
              {t("snakes-print")}
            </Link>
          )}
        </div>
        <Referee table={table} />
        <Chat table={table} />
      </div>
    </div>
  );
}
