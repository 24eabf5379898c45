/** The other ways in: bare names, any account or bot, and a link. */
import { useState } from "preact/hooks";
import { refuseCode } from "../../account/code";
import { NameField } from "../../account/NameField";
import { Switch } from "../../host/parts";
import { useTask } from "../../ui/forms";
import { Fault, toast } from "../../ui/messages";
import { Share } from "../../ui/share";
import { listed } from "../../ui/words";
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
    if (twice.length > 0)
      throw new Error(`Already on the list: ${listed(twice)}. For a second person, add an initial`);
    toast(names.length === 1 ? "1 name was added." : `${names.length} names were added.`);
  };
  return (
    <form class="card stack" onSubmit={submit(add)}>
      <div>
        <label class="field">
          <span>Names without an account, one to a line</span>
          <textarea
            id={BARE_NAMES}
            rows={3}
            spellcheck={false}
            autocapitalize="words"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="hint">
          They play on real boards, and need no device.
          {tournament.rated && " Their games are not rated."}
        </p>
      </div>
      <button disabled={busy || !text.trim()}>Add names</button>
      <Fault>{error}</Fault>
    </form>
  );
}

function Account({ id }: { id: string }) {
  const [name, setName] = useState("");
  const { busy, error, submit } = useTask();
  const add = async () => {
    await change(id, "/entrants", { player: name.trim() });
    toast(`${name.trim()} was entered.`);
    setName((now) => (now === name ? "" : now));
  };
  return (
    <form class="card stack" onSubmit={submit(add)}>
      <div class="row end">
        <NameField label="Another player or a bot, by name" value={name} onChange={setName} />
        <button disabled={busy || !name.trim()}>Enter</button>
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
          label="Joining by link"
          hint="Players enter by themselves, from a link or their home screen."
          value={open}
          save={(on) => change(id, "", { open: on })}
        />
        {open && <Share label="Link to this tournament" url={url} />}
      </div>
    </>
  );
}
