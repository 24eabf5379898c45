/** Leaving a game of snakes and ladders, and going on without someone who has walked away. */
import { canPutAside, putAside, settleAbsence, useAbsence } from "../game/absence";
import { Question } from "../game/Question";
import { may, type Table } from "../game/session";
import { seatName } from "../game/words";
import { t } from "../i18n/messages";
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
      second === undefined ? t("snakes-leave") : t("snakes-leaves", { name: seatName(game, seat) }),
      () => session.act({ action: "resign", seat }),
    ]);
    if (second === undefined && game.absence && hasOtherPeople(game, first))
      choices.push([t("snakes-computer-for-me"), () => settleAbsence(game, first, "computer")]);
    if (may(game, first, "abort"))
      choices.push([t("snakes-call-off"), () => session.act({ action: "abort", seat: first })]);
    else if (canPutAside(table)) choices.push([t("snakes-put-aside"), () => putAside(game)]);
    const chosen = await choose({
      title: second === undefined ? t("snakes-leave-title") : t("snakes-who-leaves"),
      text: game.tournament ? t("snakes-leaver-loses") : t("snakes-leaver-out"),
      cancel: t("snakes-keep-playing"),
      choices,
      holds: session.while((now) => circumstances(now, first) === circumstances(game, first)),
    });
    chosen?.();
  };
  return <Button icon="flag" label={t("snakes-leave")} onClick={() => void ask()} />;
}

export function Absence({ table }: { table: SnakesTable }) {
  const { game, session, mine } = table;
  const absent = useAbsence(table);
  if (!absent || stillIn(table).every((seat) => seat === absent.seat)) return null;
  const { seat, seconds } = absent;
  const name = seatName(game, seat);
  if (seconds > 0) {
    const gone = game.seats[seat]?.connected === false;
    return gone ? <p class="note">{t("snakes-away", { name, seconds })}</p> : null;
  }
  const settle = async (title: string, text: string, yes: string, act: () => unknown) => {
    const holds = session.while((now) => now.absent?.seat === seat && now.ply === game.ply);
    if (await confirm({ title, text, yes, cancel: t("snakes-keep-waiting"), holds })) act();
  };
  const drop = () =>
    settle(
      t("snakes-drop-title", { name }),
      t("snakes-drop-text", { name }),
      t("snakes-drop-yes"),
      () =>
        mine.includes(seat)
          ? session.act({ action: "resign", seat })
          : settleAbsence(game, seat, "forfeit"),
    );
  const handOver = () =>
    settle(
      t("snakes-replace-title", { name }),
      t("snakes-replace-text", { name }),
      t("snakes-replace-yes"),
      () => settleAbsence(game, seat, "computer"),
    );
  return (
    <Question text={t("snakes-has-not-rolled", { name })}>
      <button onClick={() => void handOver()}>{t("snakes-computer-plays")}</button>
      <button onClick={() => void drop()}>{t("snakes-drop-them")}</button>
    </Question>
  );
}
