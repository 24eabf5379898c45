/** Leaving a game of snakes and ladders, and going on without someone who has walked away. */
import { canPutAside, putAside, settleAbsence, useAbsence } from "../game/absence";
import { Question } from "../game/Question";
import { may, type Table } from "../game/session";
import { seatName } from "../game/words";
import type { Game } from "../net/types";
import { choose, confirm } from "../ui/confirm";
import { Button } from "../ui/Icon";
import type { SnakesView } from "./types";

type SnakesTable = Table<SnakesView>;

const stillIn = ({ game, mine }: SnakesTable) => mine.filter((seat) => !game.state.out[seat]);

const hasOtherPeople = ({ seats }: Game, seat: number) =>
  seats.some((holder, at) => at !== seat && holder?.id);

/** Who is in the game, and whether it can still be called off: what the choices depend on. */
const circumstances = (game: Game, seat: number) =>
  JSON.stringify([
    game.status,
    (game.state as SnakesView).out,
    game.seats.map((holder) => holder?.id),
    may(game, seat, "abort"),
  ]);

export function Leave({ table }: { table: SnakesTable }) {
  const { game, session } = table;
  const seats = stillIn(table);
  const [first, second] = seats;
  if (game.status !== "active" || first === undefined) return null;
  const ask = async () => {
    const choices = seats.map((seat): [string, () => unknown] => [
      second === undefined ? "Leave" : `${seatName(game, seat)} leaves`,
      () => session.act({ action: "resign", seat }),
    ]);
    if (second === undefined && game.absence && hasOtherPeople(game, first))
      choices.push(["Let the computer play for me", () => settleAbsence(game, first, "computer")]);
    if (may(game, first, "abort"))
      choices.push(["Call the game off", () => session.act({ action: "abort", seat: first })]);
    else if (canPutAside(table)) choices.push(["Put the game aside", () => putAside(game)]);
    const chosen = await choose({
      title: second === undefined ? "Leave the game?" : "Who leaves?",
      text: game.tournament
        ? "Whoever leaves loses this game."
        : "Whoever leaves is out, and the others play on.",
      cancel: "Keep playing",
      choices,
      holds: session.while((now) => circumstances(now, first) === circumstances(game, first)),
    });
    chosen?.();
  };
  return <Button icon="flag" label="Leave" onClick={() => void ask()} />;
}

export function Absence({ table }: { table: SnakesTable }) {
  const { game, session, mine } = table;
  const absent = useAbsence(table);
  if (!absent || stillIn(table).every((seat) => seat === absent.seat)) return null;
  const { seat, seconds } = absent;
  const name = seatName(game, seat);
  if (seconds > 0) {
    const gone = game.seats[seat]?.connected === false;
    return gone ? (
      <p class="note">{`${name} is away. You can go on without them in ${seconds} s.`}</p>
    ) : null;
  }
  const settle = async (title: string, text: string, yes: string, act: () => unknown) => {
    const holds = session.while((now) => now.absent?.seat === seat && now.ply === game.ply);
    if (await confirm({ title, text, yes, cancel: "Keep waiting", holds })) act();
  };
  const drop = () =>
    settle(`Drop ${name}?`, `${name} is out of this game for good.`, "Drop", () =>
      mine.includes(seat)
        ? session.act({ action: "resign", seat })
        : settleAbsence(game, seat, "forfeit"),
    );
  const handOver = () =>
    settle(
      `Replace ${name}?`,
      `The computer plays the rest of this game for ${name}.`,
      "Replace",
      () => settleAbsence(game, seat, "computer"),
    );
  return (
    <Question text={`${name} has not rolled`}>
      <button onClick={() => void handOver()}>Computer plays</button>
      <button onClick={() => void drop()}>Drop them</button>
    </Question>
  );
}
