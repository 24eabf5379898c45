import { useEffect, useState } from "preact/hooks";
import { listed } from "../i18n/formats";
import { t } from "../i18n/messages";
import { get, post } from "../net/api";
import type { Game } from "../net/types";
import { useFetched } from "../net/useFetched";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { announce, Fault } from "../ui/messages";
import { Link, navigate } from "../ui/router";

import { decline } from "./create";
import { KINDS } from "./kinds";
import { AcceptOrDecline, Question } from "./Question";
import { seatsOf, type Table } from "./session";
import { seatName } from "./words";

/** The seats that a rematch would wait for in vain. */
async function seatsGone(table: Table): Promise<number[]> {
  const { game, mine } = table;
  const offline = await Promise.all(
    game.seats.map(async (holder, seat) => {
      if (!holder?.id || holder.connected || mine.includes(seat)) return false;
      return !holder.name || !(await get<{ online: boolean }>(`/players/${holder.id}`)).online;
    }),
  );
  const seats = [...game.seats.keys()];
  const leavers = KINDS[game.game]?.leavers(table) ?? [];
  const staying = seats.filter((seat) => !offline[seat] && !leavers.includes(seat));
  // Those who gave up but are still about are asked after all, if nobody else could play.
  const enough = staying.length >= 2 && staying.some((seat) => mine.includes(seat));
  return seats.filter((seat) => (enough ? !staying.includes(seat) : offline[seat]));
}

async function askForRematch(table: Table) {
  const { game } = table;
  let without = game.rematch ? [] : await seatsGone(table);
  if (game.seats.length - without.length < 2) {
    const gone = {
      names: listed(without.map((seat) => seatName(game, seat))),
      count: without.length,
    };
    if (game.absence) throw new Error(t("rematch-nobody", gone));
    const text = t("rematch-can-wait");
    if (!(await confirm({ title: t("rematch-gone", gone), text, yes: t("rematch-anyway") })))
      return;
    without = [];
  }
  const players = game.seats.length - without.length;
  const options = KINDS[game.game]?.rematchOptions(game, players);
  navigate(`/g/${(await post<Game>(`/games/${game.id}/rematch`, { without, options })).id}`);
}

export function Rematch({ table }: { table: Table }) {
  const { game, mine } = table;
  const { busy, error, run } = useTask();
  const { value: found } = useFetched<Game>(game.rematch && `/games/${game.rematch}`);
  const [declined, setDeclined] = useState<string>();
  const next = busy ? undefined : found;
  const invited = seatsOf({ seats: next?.invited ?? [] }).length > 0;
  const offered =
    next?.status === "waiting" && next.id !== declined && invited && seatsOf(next).length === 0;
  useEffect(() => {
    if (offered) announce(t("rematch-announced"));
  }, [offered]);
  const ask = () => run(() => askForRematch(table));

  if (next && !offered) {
    return (
      <Link to={`/g/${next.id}`} class="button">
        {t("rematch-go")}
      </Link>
    );
  }
  if (mine.length === 0) return null;
  // An offer that has been withdrawn meanwhile must not turn into one of ours.
  const accept = (id: string) =>
    run(() => post(`/games/${id}/join`).then(() => navigate(`/g/${id}`)));
  return (
    <>
      {offered ? (
        <Question text={t("game-offers-rematch", { name: next.creator.name ?? t("someone") })}>
          <AcceptOrDecline
            onYes={() => accept(next.id)}
            onNo={() => run(() => decline(next).then(() => setDeclined(next.id)))}
          />
        </Question>
      ) : (
        <Button class="primary" icon="again" label={t("rematch")} onClick={ask} />
      )}
      <Fault>{error}</Fault>
    </>
  );
}
