/** One entrant's board, byes, name and rating. */
import { useState } from "preact/hooks";
import { Rename, Switch } from "../../host/parts";
import { isolated } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Field, Select, useTask } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { change, remove } from "../changes";
import type { Bye, Entrant, Tournament } from "../types";
import { nameOf } from "../words";

interface Props {
  tournament: Tournament;
  entrant: Entrant;
}

const worths = () =>
  [
    ["half", t("manage-bye-half")],
    ["zero", t("manage-bye-zero")],
    ["full", t("manage-bye-full")],
  ] as const;

function Byes({ tournament: { id, round: played, rounds }, entrant }: Props) {
  const last = rounds ?? 1;
  const [round, setRound] = useState(Math.min(played + 1, last));
  const [worth, setWorth] = useState<Bye>("half");
  const { busy, error, run, submit } = useTask();
  const set = (number: number, bye: Bye | "none") =>
    change(id, "/byes", { entrant: entrant.number, round: number, bye });
  const options = Array.from(
    { length: last },
    (_, at) => [at + 1, t("tournament-round-number", { round: at + 1 })] as const,
  );
  return (
    <form class="stack" onSubmit={submit(() => set(round, worth))}>
      <h3>{t("manage-byes")}</h3>
      <p class="muted small">{t("manage-byes-text")}</p>
      {entrant.byes.map((one) => (
        <p key={one.round} class="row spread">
          {t("manage-bye-given", { round: one.round, bye: t(`tournament-bye-${one.bye}`) })}
          <IconButton
            icon="trash"
            label={t("manage-bye-take-back", { round: one.round })}
            onClick={() => run(() => set(one.round, "none"))}
          />
        </p>
      ))}
      <div class="row even">
        <Select label={t("manage-bye-in")} options={options} value={round} onChange={setRound} />
        <Select<Bye>
          label={t("manage-bye-worth")}
          options={worths()}
          value={worth}
          onChange={setWorth}
        />
      </div>
      <button disabled={busy}>{t("manage-bye-give")}</button>
      <Fault>{error}</Fault>
    </form>
  );
}

function Rating({ rating, save }: { rating: number | null; save: (to: number) => Promise<void> }) {
  const [typed, setTyped] = useState(String(rating ?? ""));
  const { busy, error, submit } = useTask();
  return (
    <>
      <form class="row end" onSubmit={submit(() => save(Number(typed)))}>
        <Field
          label={t("manage-rating")}
          type="number"
          min={0}
          max={9999}
          value={typed}
          onChange={setTyped}
        />
        <button disabled={busy || Number(typed) === (rating ?? 0)}>{t("save")}</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}

export function EntrantDialog({ tournament, entrant, onClose }: Props & { onClose: () => void }) {
  const { id, status, system, standings } = tournament;
  const { error, run } = useTask();
  const path = `/entrants/${entrant.number}`;
  const name = nameOf(entrant);
  const scored = standings.some(({ number, points }) => number === entrant.number && points > 0);
  const strike = async () => {
    const text = t("manage-remove-text");
    if (
      await confirm({
        title: t("manage-remove-title", { name }),
        text,
        yes: t("moderation-remove"),
      })
    )
      await remove(id, path);
  };
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      {!entrant.player && <Rename name={name} save={(to) => change(id, path, { name: to })} />}
      {entrant.player && !tournament.real && status !== "over" && (
        <Switch
          label={t("tournament-real-board")}
          hint={t("manage-real-board-hint")}
          value={entrant.real}
          save={(real) => change(id, path, { real })}
        />
      )}
      {status === "waiting" && (
        <Rating rating={entrant.rating} save={(rating) => change(id, path, { rating })} />
      )}
      {system === "swiss" && <Byes tournament={tournament} entrant={entrant} />}
      {!scored && (
        <button class="quiet" onClick={() => run(strike)}>
          {t("manage-remove")}
        </button>
      )}
      <Fault>{error}</Fault>
    </Dialog>
  );
}
