/** A board as one line: its number, White, the result and Black. */
import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { Link } from "../ui/router";
import type { Pairing, Result, Tournament } from "./types";
import { numbersBoards, RESULTS, sidesOf } from "./words";

export interface RowProps {
  tournament: Tournament;
  pairing: Pairing;
  name: (entrant: number) => string;
}

export function BoardList(props: { tournament: Tournament; children: ComponentChildren }) {
  const { can_manage, size } = props.tournament;
  const [first, second] = sidesOf(props.tournament);
  return (
    <div class={classes("card boards", can_manage && "managed", size >= 200 && "three-digits")}>
      <div class="board-row caption" aria-hidden="true">
        <span />
        <span>{first}</span>
        <span />
        <span>{second}</span>
      </div>
      <ol aria-label={t("tournament-boards")}>{props.children}</ol>
    </div>
  );
}

const FORFEITS: Result[] = ["+/-", "-/+", "-/-"];
const WINNERS: Partial<Record<Result, number>> = { "1-0": 0, "+/-": 0, "0-1": 1, "-/+": 1 };

export const BoardNumber = ({ tournament, pairing }: Omit<RowProps, "name">) => (
  <b>{numbersBoards(tournament) && pairing.board}</b>
);

export function BoardCells({ tournament, pairing, name }: RowProps) {
  const { white, black, result, game_id, playing, real } = pairing;
  const side = (entrant: number, seat: number) => (
    <span class={classes("seat", result && WINNERS[result] === seat && "won")}>
      <bdi>{name(entrant)}</bdi>
    </span>
  );
  if (!black) {
    return (
      <>
        <b>–</b>
        {side(white, 0)}
        <span class="outcome muted small">{t("tournament-bye")}</span>
      </>
    );
  }
  const words = result
    ? RESULTS[result]
    : playing
      ? t("tournament-watch")
      : real
        ? t("tournament-real-board")
        : t("tournament-no-result");
  return (
    <>
      <BoardNumber tournament={tournament} pairing={pairing} />
      {side(white, 0)}
      <span class={classes("outcome", !result && "muted small")}>
        {game_id && (result ?? playing) ? <Link to={`/g/${game_id}`}>{words}</Link> : words}
        {result && FORFEITS.includes(result) && (
          <small class="muted">{t("tournament-no-show")}</small>
        )}
      </span>
      {side(black, 1)}
    </>
  );
}

export function BoardRow({ tournament, pairing, name }: RowProps) {
  const { me } = tournament;
  const mine = me && [pairing.white, pairing.black].includes(me.number);
  return (
    <li class={classes("board-row", mine && "mine")}>
      <BoardCells tournament={tournament} pairing={pairing} name={name} />
    </li>
  );
}
