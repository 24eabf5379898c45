/** An organiser's controls on a game's screen, and the news of what an organiser did. */
import { useEffect, useRef, useState } from "preact/hooks";
import { duration } from "../i18n/formats";
import { t } from "../i18n/messages";
import { post, randomId } from "../net/api";
import { useOrganises } from "../net/me";
import type { GameEvent } from "../net/types";
import { useFetched } from "../net/useFetched";
import { choose, confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Choice, Select, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";

import type { Table } from "./session";
import { seatName } from "./words";

const MINUTES = [1, 2, 5, 10];

const routeOf = ({ game }: Table) => `/games/${game.id}/referee`;

/** The seats that are still in the game, with their names. */
function contenders({ game }: Table): [seat: number, name: string][] {
  return game.seats.flatMap((_, seat) =>
    game.legal[seat]?.length ? [[seat, seatName(game, seat)] as [number, string]] : [],
  );
}

function AddTime({ table, onClose }: { table: Table; onClose: () => void }) {
  const [seat, setSeat] = useState<number | null>(null);
  const [seconds, setSeconds] = useState(60);
  const [opening] = useState(randomId);
  const { busy, error, submit } = useTask();
  const add = async () => {
    // Pressing again after a lost answer adds nothing more.
    const id = `${opening} ${seat ?? "all"} ${seconds}`;
    await post(routeOf(table), { action: "add_time", seat, seconds, id });
    onClose();
  };
  return (
    <Dialog title={t("referee-add-time")} onClose={onClose}>
      <form class="stack" onSubmit={submit(add)}>
        <Select<number | null>
          label={t("referee-for-whom")}
          value={seat}
          options={[[null, t("referee-everyone")], ...contenders(table)]}
          onChange={setSeat}
        />
        <Choice
          label={t("referee-minutes")}
          value={seconds}
          options={MINUTES.map((minutes) => [minutes * 60, minutes] as const)}
          onChange={setSeconds}
        />
        <Fault>{error}</Fault>
        <button class="primary" disabled={busy}>
          {t("referee-add-time-yes")}
        </button>
      </form>
    </Dialog>
  );
}

function Controls({ table }: { table: Table }) {
  const actions = useFetched<{ actions: string[] }>(routeOf(table)).value?.actions ?? [];
  const [adding, setAdding] = useState(false);
  const { busy, error, run } = useTask();
  if (actions.length === 0) return null;

  const holds = table.session.while(({ status }) => status === "active");
  const adjudicate = async () => {
    const winner = await choose<number | null>({
      title: t("referee-adjudicate-title"),
      text: t("referee-adjudicate-text"),
      choices: [
        ...contenders(table).map(([seat, name]): [string, number] => [
          t("game-wins", { name }),
          seat,
        ]),
        [t("game-drawn"), null],
      ],
      holds,
    });
    if (winner !== undefined) run(() => post(routeOf(table), { action: "adjudicate", winner }));
  };
  const end = async () => {
    const text = t("referee-end-text");
    if (await confirm({ title: t("referee-end-title"), text, yes: t("referee-end-yes"), holds }))
      run(() => post(routeOf(table), { action: "end" }));
  };
  return (
    <section class="card referee" aria-label={t("referee")} aria-busy={busy}>
      <h2 class="caption">{t("referee")}</h2>
      <div class="actions">
        {actions.includes("add_time") && (
          <Button icon="plus" label={t("referee-add-time")} onClick={() => setAdding(true)} />
        )}
        <Button
          icon="flag"
          label={t("referee-adjudicate")}
          disabled={busy}
          onClick={() => void adjudicate()}
        />
        <Button icon="close" label={t("referee-end")} disabled={busy} onClick={() => void end()} />
      </div>
      <Fault>{error}</Fault>
      {adding && <AddTime table={table} onClose={() => setAdding(false)} />}
    </section>
  );
}

function useNewsOfTime({ game, events }: Table) {
  const told = useRef(events.length);
  useEffect(() => {
    const fresh: (GameEvent & { ms?: number })[] = events.slice(told.current);
    told.current = events.length;
    for (const { type, seat, ms = 0 } of fresh) {
      if (type !== "time_granted") continue;
      const time = duration(ms / 1000);
      toast(
        seat === undefined
          ? t("referee-gave-everyone", { time })
          : t("referee-gave", { name: seatName(game, seat), time }),
      );
    }
  }, [game, events]);
}

export function Referee({ table }: { table: Table }) {
  useNewsOfTime(table);
  return useOrganises() && table.game.status === "active" ? <Controls table={table} /> : null;
}
