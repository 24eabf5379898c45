import { useState } from "preact/hooks";
import { KINDS } from "../../game/kinds";
import { organises, profile } from "../../net/me";
import { player } from "../../net/players";
import { useCreation } from "../../net/useCreation";
import { useTask } from "../../ui/forms";
import { Fault, Problem } from "../../ui/messages";
import { navigate, useTitle } from "../../ui/router";
import { load, save, useStore } from "../../ui/store";
import type { Tournament } from "../types";
import { type Form, paceOf, SettingsFields, settingsOf } from "./SettingsForm";
import { useGroupChoice } from "./useGroupChoice";

const usual = (): Form => ({
  name: `Tournament, ${new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" })}`,
  system: "swiss",
  rounds: "3",
  minutes: "30",
  game: "chess",
  options: KINDS.chess?.duel.usual ?? {},
  rated: false,
  open: false,
  real: false,
  auto: false,
  ...paceOf("swiss"),
  allow: [],
  tiebreaks: "",
  scoring: "1 0.5",
  knockout_draw: "replay",
});

function NewForm({ memory }: { memory: string }) {
  // A club plays the same way from week to week.
  const [form, setForm] = useState(() => ({ ...usual(), ...load(memory, {}) }));
  const { group, field } = useGroupChoice();
  const { busy, error, submit } = useTask();
  const create = useCreation();
  const make = async () => {
    const body = {
      ...settingsOf(form),
      ...(!form.tiebreaks.trim() && { tiebreaks: undefined }),
      group,
    };
    const { id } = await create<Tournament>("/tournaments", body);
    save(memory, { ...form, name: undefined });
    navigate(`/t/${id}`, true);
  };
  useTitle("New tournament");
  return (
    <form class="card narrow stack" onSubmit={submit(make)}>
      <h1>New tournament</h1>
      <SettingsFields
        stage="new"
        form={form}
        onChange={(change) => setForm({ ...form, ...change })}
      >
        {field}
      </SettingsFields>
      <Fault>{error}</Fault>
      <button class="primary large" disabled={busy}>
        Make the tournament
      </button>
    </form>
  );
}

export function NewTournament() {
  const me = useStore(profile);
  if (useStore(player) && !me) return <p class="loading">Looking…</p>;
  if (!me || !organises(me))
    return <Problem title="For organisers">Only an organiser can make a tournament.</Problem>;
  return <NewForm memory={`tournament ${me.id}`} />;
}
