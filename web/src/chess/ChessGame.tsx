/** The screen of a game of chess, for players and watchers. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { AsideNote, canPutAside, putAside } from "../game/absence";
import { Chat } from "../game/Chat";
import { Clock } from "../game/Clock";
import { describe } from "../game/kinds";
import { PendingNote, PlayerName } from "../game/parts";
import { Referee } from "../game/Referee";
import { Result } from "../game/Result";
import type { Table } from "../game/session";
import { EventLine, TournamentNote } from "../game/tournament";
import { seatName } from "../game/words";
import { rich, t } from "../i18n/messages";
import { text } from "../net/api";
import { useOrganises } from "../net/me";
import { serverNow } from "../net/socket";
import { download } from "../ui/files";
import { classes } from "../ui/forms";
import { Button, Icon, IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { announce, report, toast } from "../ui/messages";
import { Link } from "../ui/router";
import { play } from "../ui/sound";
import { Actions, Questions } from "./Actions";
import { beginnersEnd, beginnersGame } from "./beginners";
import { Board } from "./Board";
import {
  carried,
  colorFromKey,
  colorKey,
  colorName,
  inColor,
  opposite,
  partsOf,
  piecesOf,
  pocketsOf,
} from "./fen";
import { HintNote, useHint } from "./hints";
import { historyOf } from "./history";
import { Captured, Checks, Pocket } from "./Holdings";
import { MoveList } from "./MoveList";
import { MoveBox, soundOf, Stepper } from "./moves";
import { OpeningLine } from "./Opening";
import { Piece, spoken, useFairyPieces } from "./pieces";
import { GameRating, useGameRatings } from "./rating/GameRating";
import type { SeatRating } from "./rating/types";
import type { ChessEvent, ChessView, Color } from "./types";
import { type Hand, useHand } from "./useHand";
import { usePremove } from "./usePremove";
import { absenceWords, variantEnd, variantRules } from "./variants";

type ChessTable = Table<ChessView>;

const colorAt = (view: ChessView, seat: number): Color => colorFromKey(view.colors[seat]);

interface SideProps {
  table: ChessTable;
  color: Color;
  place: "top" | "bottom";
  fen: string;
  hand: Hand;
  ratings: (SeatRating | null)[];
}

/** The events from which a clock's delay is counted. */
const TURN_OPENERS = ["move", "takeback", "clocks_started"];

function Side({ table, color, place, fen, hand, ratings }: SideProps) {
  const { state, turn } = table.game;
  const seat = colorAt(state, 0) === color ? 0 : 1;
  const began = table.events.filter(({ type }) => TURN_OPENERS.includes(type)).at(-1);
  const thought = serverNow() - (Date.now() - table.receivedAt) - (began?.at ?? 0);
  const wait = Math.max(0, (state.clock?.at(seat)?.delay ?? 0) - Math.max(0, thought));
  return (
    <section
      class={classes("side", place, turn === seat && "to-move")}
      aria-label={colorName(color)}
    >
      <span class="avatar">
        <Piece letter={inColor("k", color)} />
      </span>
      <div class="about">
        <PlayerName table={table} seat={seat} />
        <div class="row">
          <GameRating of={ratings[seat]} />
          <Checks fen={fen} color={color} />
          {pocketsOf(fen) === null && <Captured letters={state.captured[seat] ?? ""} />}
        </div>
      </div>
      <Clock table={table} seat={seat} wait={wait} />
      <Pocket fen={fen} color={color} hand={hand} />
    </section>
  );
}

const said = ({ result }: ChessTable["game"], san = "") => spoken(san, result?.reason);

/** Sounds and words for what happens while the screen is open. */
function useCommentary({ game, events, mine }: ChessTable) {
  const told = useRef(events.length);
  useEffect(() => {
    const fresh = events.slice(told.current).slice(-2) as ChessEvent[];
    told.current = events.length;
    for (const { type, seat = 0, san, reason } of fresh) {
      const theirs = mine.length > 0 && !mine.includes(seat);
      const name = seatName(game, seat);
      if (type === "move") {
        play(soundOf(san));
        announce(
          t("chess-say-move", {
            color: colorKey(colorAt(game.state, seat)),
            move: said(game, san),
          }),
        );
        if (reason?.startsWith("engine_")) toast(t("chess-engine-silent", { name }));
      } else if (type === "end") play("end");
      else if (type === "takeback") announce(t("chess-taken-back"));
      else if (type === "clocks_started") announce(t("chess-clocks-started"));
      else if (type === "draw_declined" && theirs) toast(t("chess-draw-declined", { name }));
      else if (type === "takeback_declined" && theirs)
        toast(t("chess-takeback-declined", { name }));
    }
  }, [game, events, mine]);
}

function Summary({ table, fen }: { table: ChessTable; fen: string }) {
  const { game } = table;
  const teaches = useOrganises() && !(game.status === "active" && table.mine.length > 0);
  const position = new URLSearchParams({ fen, variant: game.state.variant });
  const absence = game.status === "active" && absenceWords(game);
  const rules =
    !beginnersGame(game.options) && variantRules(game.state.variant, game.state.rules?.summary);
  const save = () => {
    text(`/games/${game.id}/pgn`).then((pgn) => download(`plyboard-${game.id}.pgn`, pgn), report);
  };
  return (
    <section class="card summary" aria-label={t("chess-this-game")}>
      <div class="row spread">
        <h2>{describe(game)}</h2>
        <Button class="quiet" icon="download" label={t("chess-pgn")} onClick={save} />
      </div>
      <EventLine table={table} />
      <OpeningLine opening={game.state.opening} />
      {rules && <p class="muted small">{rules}</p>}
      {absence && <p class="muted small">{absence}</p>}
      {game.watchers > 0 && (
        <p class="muted small">{t("chess-watchers", { count: game.watchers })}</p>
      )}
      {teaches && (
        <Link to={`/position?${position.toString()}`} class="button">
          <Icon name="people" />
          {t("position-use")}
        </Link>
      )}
      {canPutAside(table) && (
        <button class="quiet" onClick={() => putAside(game)}>
          {t("chess-put-aside")}
        </button>
      )}
    </section>
  );
}

function turnWords({ game, mine }: ChessTable): string {
  if (game.turn === null) return "";
  const { check } = game.state;
  if (mine.length === 1 && mine[0] === game.turn)
    return t(check ? "chess-your-turn-in-check" : "chess-your-turn");
  return t(check ? "chess-to-move-in-check" : "chess-to-move", { name: seatName(game, game.turn) });
}

export function ChessGame({ table }: { table: ChessTable }) {
  const { game, events, session, pending, mine } = table;
  const { state } = game;
  const plies = useMemo(() => historyOf(state, events), [state, events]);
  const last = plies.length - 1;
  const [visited, setVisited] = useState<number | null>(null);
  const [flipped, setFlipped] = useState(false);
  const at = Math.min(visited ?? last, last);
  const active = game.status === "active";
  const myTurn = game.turn !== null && mine.includes(game.turn);
  const seat = myTurn ? (game.turn ?? 0) : mine[0];
  const { premove, plan, cancel } = usePremove(table);
  const ratings = useGameRatings(game);
  useCommentary(table);
  useFairyPieces(state.rules?.pieces);
  // A watcher may study an earlier position in peace, but a player's clock is running.
  useLayoutEffect(() => {
    if (mine.length > 0) setVisited(null);
  }, [last, mine.length]);

  const sent = pending?.ply === game.ply ? pending.action.move : undefined;
  const shown =
    at === last && sent && state.legal.includes(sent)
      ? { fen: carried(state.fen, sent), ...partsOf(sent) }
      : (plies[at] ?? state);
  const free = myTurn && !sent;
  const send = (move: string) => session.act({ action: "move", move, seat });
  const typed = (move: string) => {
    if (free) return send(move);
    plan(move, true);
    return Promise.resolve(true);
  };
  // A tap on a second piece of ours picks that one up, unless it can mean a recapture or castling.
  const mayFollow = (from: string, to: string) => {
    const pieces = piecesOf(shown.fen);
    const castling = /^kr$/i.test(`${pieces.get(from) ?? ""}${pieces.get(to) ?? ""}`);
    const threatened = !!sent || state.legal.some((move) => partsOf(move).to === to);
    return !free && !to.endsWith("@") && (castling || threatened);
  };
  const hand = useHand({
    fen: shown.fen,
    color:
      active && at === last && seat !== undefined && !(sent && mine.length > 1)
        ? colorAt(state, seat)
        : null,
    legal: free ? state.legal : [],
    onMove: (move) => (free ? void send(move) : plan(move)),
    mayFollow,
    onCancel: cancel,
  });
  useKeys({ Escape: hand.cancel });

  const home = mine.length === 1 ? colorAt(state, mine[0] ?? 0) : "w";
  const bottom = flipped ? opposite(home) : home;
  const go = (ply: number) => {
    setVisited(ply === last ? null : ply);
    announce(said(game, plies[ply]?.san) || t("chess-say-start"));
  };
  const step = (ply: number) => (ply >= 0 && ply <= last && ply !== at ? () => go(ply) : undefined);
  const hint = useHint(game.id, state.fen, shown.fen);
  const side = { table, fen: shown.fen, hand, ratings };
  const reason = game.result?.reason;
  const how =
    beginnersEnd(state, reason) ??
    (reason === "variant_end" ? variantEnd(state.variant) : undefined);
  const aim = beginnersGame(game.options)?.aim;
  return (
    <div class="table chess">
      <Side {...side} color={opposite(bottom)} place="top" />
      <Board
        shown={shown}
        hand={hand}
        bottom={bottom}
        premove={premove?.move}
        shapes={hint?.shapes}
      />
      <Side {...side} color={bottom} place="bottom" />
      <div class="card panel">
        {active && aim && <p class="aim">{t(aim)}</p>}
        <MoveList plies={plies} at={at} onGo={go} />
        <Stepper
          first={step(0)}
          back={step(at - 1)}
          next={step(at + 1)}
          last={step(last)}
          flip={() => setFlipped(!flipped)}
        />
        <div class="controls">
          {active && <p class={classes("turn", myTurn && "yours")}>{turnWords(table)}</p>}
          <AsideNote game={game} />
          <div class="questions">
            <PendingNote table={table} />
            <HintNote hint={hint} />
            <TournamentNote table={table} />
            {active && seat !== undefined && <Questions table={table} seat={seat} />}
          </div>
          {premove?.typed && (
            <p class="note row spread" role="status">
              <span>{rich("chess-premove", { move: <bdi>{premove.move}</bdi> })}</span>
              <IconButton icon="close" label={t("chess-cancel-premove")} onClick={cancel} />
            </p>
          )}
          {active && seat !== undefined && (
            <>
              <Actions table={table} seat={seat} />
              <MoveBox onMove={typed} />
            </>
          )}
          {!active && (
            <Result table={table} how={how}>
              <Link to={`/analysis/${game.id}`} class="button">
                <Icon name="search" />
                {t("chess-analyse")}
              </Link>
            </Result>
          )}
        </div>
      </div>
      <div class="aside">
        <Summary table={table} fen={shown.fen} />
        <Referee table={table} />
        <Chat table={table} />
      </div>
    </div>
  );
}
