/** One entrant's board, byes, name and rating. */
import { useState } from "preact/hooks";
import { Rename, Switch } from "../../host/parts";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Field, Select, useTask } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { change, remove } from "../changes";
import type { Bye, Entrant, Tournament } from "../types";
import { BYES, nameOf } from "../words";

interface Props {
  tournament: Tournament;
  entrant: Entrant;
}

const WORTH = [
  ["half", "Half a point"],
  ["zero", "No points"],
  ["full", "A full point"],
] as const;

function Byes({ tournament: { id, round: played, rounds }, entrant }: Props) {
  const last = rounds ?? 1;
  const [round, setRound] = useState(Math.min(played + 1, last));
  const [worth, setWorth] = useState<Bye>("half");
  const { busy, error, run, submit } = useTask();
  const set = (number: number, bye: Bye | "none") =>
    change(id, "/byes", { entrant: entrant.number, round: number, bye });
  const options = Array.from({ length: last }, (_, at) => [at + 1, `Round ${at + 1}`] as const);
  return (
    <form class="stack" onSubmit={submit(() => set(round, worth))}>
      <h3>Byes</h3>
      <p class="muted small">A bye is for a round that they will miss, or have missed.</p>
      {entrant.byes.map((one) => (
        <p key={one.round} class="row spread">
          {`Round ${one.round}: ${BYES[one.bye]}`}
          <IconButton
            icon="trash"
            label={`Take back the bye in round ${one.round}`}
            onClick={() => run(() => set(one.round, "none"))}
          />
        </p>
      ))}
      <div class="row even">
        <Select label="Bye in" options={options} value={round} onChange={setRound} />
        <Select<Bye> label="Worth" options={WORTH} value={worth} onChange={setWorth} />
      </div>
      <button disabled={busy}>Give the bye</button>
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
          label="Rating, for seeding"
          type="number"
          min={0}
          max={9999}
          value={typed}
          onChange={setTyped}
        />
        <button disabled={busy || Number(typed) === (rating ?? 0)}>Save</button>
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
    const text = "Only someone who was never paired can be removed.";
    if (await confirm({ title: `Remove ${name}?`, text, yes: "Remove" })) await remove(id, path);
  };
  return (
    <Dialog title={name} onClose={onClose}>
      {!entrant.player && <Rename name={name} save={(to) => change(id, path, { name: to })} />}
      {entrant.player && !tournament.real && status !== "over" && (
        <Switch
          label="Real board"
          hint="From the next round on, their games are on a real board."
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
          Remove from the tournament
        </button>
      )}
      <Fault>{error}</Fault>
    </Dialog>
  );
}
