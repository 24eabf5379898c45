import { useState } from "preact/hooks";
import { KINDS } from "../../game/kinds";
import { date, unmarked } from "../../i18n/formats";
import { t } from "../../i18n/messages";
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
  name: unmarked(
    t("manage-usual-name", { date: date(Date.now(), { day: "numeric", month: "short" }) }),
  ),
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
  useTitle(t("host-new-tournament"));
  return (
    <form class="card narrow stack" onSubmit={submit(make)}>
      <h1>{t("host-new-tournament")}</h1>
      <SettingsFields
        stage="new"
        form={form}
        onChange={(change) => setForm({ ...form, ...change })}
      >
        {field}
      </SettingsFields>
      <Fault>{error}</Fault>
      <button class="primary large" disabled={busy}>
        {t("manage-make")}
      </button>
    </form>
  );
}

export function NewTournament() {
  const me = useStore(profile);
  if (useStore(player) && !me) return <p class="loading">{t("looking")}</p>;
  if (!me || !organises(me))
    return <Problem title={t("host-for-organisers")}>{t("manage-only-organisers")}</Problem>;
  return <NewForm memory={`tournament ${me.id}`} />;
}
