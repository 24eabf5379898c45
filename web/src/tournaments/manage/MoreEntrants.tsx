/** The other ways in: bare names, any account or bot, and a link. */
import { useState } from "preact/hooks";
import { refuseCode } from "../../account/code";
import { NameField } from "../../account/NameField";
import { Switch } from "../../host/parts";
import { listed } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { directionOf, useTask } from "../../ui/forms";
import { Fault, toast } from "../../ui/messages";
import { Share } from "../../ui/share";
import { change } from "../changes";
import type { Tournament } from "../types";

/** The id of the field for them, which a long list pushes out of sight. */
export const BARE_NAMES = "bare-names";

/** A line that is pasted from a spreadsheet has tabs between its cells. */
const namesOn = (text: string) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);

/** The server takes a name that it has for the same person, but two children may share one. */
function sortOut(names: string[], { entrants }: Tournament) {
  const seen = new Set(entrants.map(({ name }) => name?.toLowerCase()));
  const [fresh, twice] = [[] as string[], [] as string[]];
  for (const name of names) {
    (seen.has(name.toLowerCase()) ? twice : fresh).push(name);
    seen.add(name.toLowerCase());
  }
  return { entrants: fresh.map((name) => ({ name })), twice };
}

function BareNames({ tournament }: { tournament: Tournament }) {
  const [text, setText] = useState("");
  const { busy, error, submit } = useTask();
  const add = async () => {
    const names = namesOn(text);
    for (const name of names) refuseCode(name);
    const { entrants, twice } = sortOut(names, tournament);
    if (entrants.length > 0) await change(tournament.id, "/entrants", { entrants });
    setText((now) => (now === text ? twice.join("\n") : now));
    if (twice.length > 0) throw new Error(t("manage-names-twice", { names: listed(twice) }));
    toast(t("manage-names-added", { count: names.length }));
  };
  return (
    <form class="card stack" onSubmit={submit(add)}>
      <div>
        <label class="field">
          <span>{t("manage-bare-names")}</span>
          <textarea
            dir={directionOf(text)}
            id={BARE_NAMES}
            rows={3}
            spellcheck={false}
            autocapitalize="words"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="hint">
          {t("manage-bare-names-hint")} {tournament.rated && t("manage-bare-names-unrated")}
        </p>
      </div>
      <button disabled={busy || !text.trim()}>{t("manage-add-names")}</button>
      <Fault>{error}</Fault>
    </form>
  );
}

function Account({ id }: { id: string }) {
  const [name, setName] = useState("");
  const { busy, error, submit } = useTask();
  const add = async () => {
    await change(id, "/entrants", { player: name.trim() });
    toast(t("manage-entered", { name: name.trim() }));
    setName((now) => (now === name ? "" : now));
  };
  return (
    <form class="card stack" onSubmit={submit(add)}>
      <div class="row end">
        <NameField label={t("manage-account")} value={name} onChange={setName} />
        <button disabled={busy || !name.trim()}>{t("manage-enter")}</button>
      </div>
      <Fault>{error}</Fault>
    </form>
  );
}

export function MoreEntrants({ tournament }: { tournament: Tournament }) {
  const { id, open, url } = tournament;
  return (
    <>
      <BareNames tournament={tournament} />
      <Account id={id} />
      <div class="card stack">
        <Switch
          label={t("manage-joining")}
          hint={t("manage-joining-hint")}
          value={open}
          save={(on) => change(id, "", { open: on })}
        />
        {open && <Share label={t("manage-link")} url={url} />}
      </div>
    </>
  );
}
