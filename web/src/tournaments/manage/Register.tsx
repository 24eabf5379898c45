/** Who is here: the entrants and those who could enter, in one list whose lines keep their places. */
import { useState } from "preact/hooks";
import { Reading } from "../../host/parts";
import { t } from "../../i18n/messages";
import { confirm } from "../../ui/confirm";
import { Select, useTask } from "../../ui/forms";
import { Button, IconButton } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { change, remove } from "../changes";
import { useSearch } from "../search";
import type { Entrant, Tournament } from "../types";
import { byName, nameOf, takesEntries } from "../words";
import { type Candidate, useCandidates, useSources } from "./candidates";
import { EntrantDialog } from "./EntrantDialog";
import { BARE_NAMES, MoreEntrants } from "./MoreEntrants";

interface Person extends Candidate {
  entrant?: Entrant;
}

const isHere = ({ entrant }: Person) => !!entrant && !entrant.withdrawn;

const entryOf = ({ id, name }: Candidate) => (id ? { player: id } : { name });

/** An account is known by its id, and a bare name by itself. */
const keyOf = (id: string | null | undefined, name: string | null) =>
  id ?? ` ${name?.toLowerCase() ?? ""}`;

function merge(candidates: Candidate[], entrants: Entrant[]): Person[] {
  const byKey = new Map(entrants.map((entrant) => [keyOf(entrant.player, entrant.name), entrant]));
  const listed = candidates.map((one) => ({ ...one, entrant: byKey.get(keyOf(one.id, one.name)) }));
  const found = new Set(listed.map(({ entrant }) => entrant));
  return [
    ...listed,
    ...entrants
      .filter((entrant) => !found.has(entrant))
      .map((entrant) => ({ name: nameOf(entrant), entrant })),
  ].sort(byName());
}

function remarks({ entrant, online }: Person, { round, real }: Tournament): string {
  return [
    online && t("host-online"),
    entrant?.withdrawn && round > 0 && t("manage-withdrawn"),
    entrant && !real && (entrant.real || !entrant.player) && t("tournament-real-board"),
    ...(entrant?.byes ?? []).map((bye) => t("manage-bye-in-round", { round: bye.round })),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface LineProps {
  tournament: Tournament;
  person: Person;
  onEdit: () => void;
}

function Line({ tournament, person, onEdit }: LineProps) {
  const { id, status, system } = tournament;
  const { entrant, name } = person;
  const { busy, error, run } = useTask();
  const [wanted, setWanted] = useState(false);
  const here = isHere(person);
  const toggle = async () => {
    setWanted(!here);
    if (!entrant) return change(id, "/entrants", entryOf(person));
    const path = `/entrants/${entrant.number}`;
    if (here && status === "waiting" && person.id) return remove(id, path);
    if (here && status !== "waiting") {
      const text =
        system === "swiss" || system === "arena"
          ? t("manage-withdraw-text")
          : t("manage-withdraw-forfeit-text");
      if (
        !(await confirm({
          title: t("manage-withdraw-title", { name }),
          text,
          yes: t("manage-withdraw-yes"),
        }))
      )
        return;
    }
    return change(id, path, { withdrawn: here });
  };
  const tapped = (event: { currentTarget: HTMLInputElement }) => {
    if (busy) event.currentTarget.checked = wanted;
    else run(toggle);
  };
  return (
    <li aria-busy={busy}>
      <label class="check">
        <input
          type="checkbox"
          aria-label={name}
          checked={busy ? wanted : here}
          disabled={status === "over"}
          onChange={tapped}
        />
        <span class="what">
          <bdi>{name}</bdi>
          <span class="muted small">{remarks(person, tournament)}</span>
        </span>
      </label>
      {entrant && (
        <IconButton icon="pencil" label={t("manage-change-entrant", { name })} onClick={onEdit} />
      )}
      <Fault>{error}</Fault>
    </li>
  );
}

/** With `partial`, the list has more than is shown. */
function TickAll({ id, people, partial }: { id: string; people: Person[]; partial: boolean }) {
  const { busy, error, run } = useTask();
  const missing = people.filter((one) => !one.entrant && !one.staff);
  const tick = (label: string, some: Person[]) => {
    const entrants = some.map(entryOf);
    return (
      <button
        disabled={busy || some.length === 0}
        onClick={() => run(() => change(id, "/entrants", { entrants }))}
      >
        {label}
      </button>
    );
  };
  return (
    <>
      <div class="row even">
        {people.some(({ online }) => online !== undefined) &&
          tick(
            t("manage-tick-online"),
            missing.filter(({ online }) => online),
          )}
        {tick(partial ? t("manage-tick-shown") : t("manage-tick-all"), missing)}
      </div>
      <Fault>{error}</Fault>
    </>
  );
}

export function Register({ tournament }: { tournament: Tournament }) {
  const open = takesEntries(tournament);
  const { sources, usual } = useSources(tournament);
  const [source = usual, setSource] = useState<string>();
  const { people: candidates, reading, more } = useCandidates(open ? source : null);
  const people = merge(candidates, tournament.entrants);
  const { found, field } = useSearch(people, ({ name }) => [name]);
  const [editing, setEditing] = useState<number>();
  const edited = tournament.entrants.find(({ number }) => number === editing);
  return (
    <>
      {open && sources.length > 1 && (
        <Select label={t("manage-source")} options={sources} value={source} onChange={setSource} />
      )}
      {candidates.some(({ staff }) => !staff) && (
        <TickAll
          id={tournament.id}
          people={found}
          partial={!!more || found.length < people.length}
        />
      )}
      {open && <Reading of={reading} />}
      {field}
      {open && field && (
        <Button
          icon="plus"
          label={t("manage-someone-else")}
          onClick={() => document.getElementById(BARE_NAMES)?.focus()}
        />
      )}
      {found.length > 0 && (
        <ul class="card register" aria-label={t("host-players")}>
          {found.map((person) => (
            <Line
              key={person.id ?? person.entrant?.number ?? person.name}
              tournament={tournament}
              person={person}
              onEdit={() => setEditing(person.entrant?.number)}
            />
          ))}
        </ul>
      )}
      {more}
      {open && <MoreEntrants tournament={tournament} />}
      {!open && tournament.status === "active" && (
        <p class="muted small">{t("manage-no-entries")}</p>
      )}
      {edited && (
        <EntrantDialog
          tournament={tournament}
          entrant={edited}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
