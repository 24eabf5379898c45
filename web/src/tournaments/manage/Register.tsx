/** Who is here: the entrants and those who could enter, in one list whose lines keep their places. */
import { useState } from "preact/hooks";
import { POLL_EVERY, Reading, useGroups, usePages } from "../../host/parts";
import type { FullGroup, ManagedPlayer } from "../../host/types";
import { usePolled } from "../../net/usePolled";
import { confirm } from "../../ui/confirm";
import { Select, useTask } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { change, remove } from "../changes";
import { useSearch } from "../search";
import type { Entrant, Tournament } from "../types";
import { nameOf, takesEntries } from "../words";
import { EntrantDialog } from "./EntrantDialog";
import { MoreEntrants } from "./MoreEntrants";

interface Person {
  name: string;
  /** Their account, if they are on the list to tick from. */
  id?: string;
  online?: boolean;
  /** Someone who runs things, whom "everyone" does not mean. */
  staff?: boolean;
  entrant?: Entrant;
}

const isHere = ({ entrant }: Person) => !!entrant && !entrant.withdrawn;

/** The members of a group or, for "", all the players whom the organiser manages. */
function useCandidates(group: string | null) {
  const members = usePolled<FullGroup>(group ? `/groups/${group}` : null, POLL_EVERY);
  const all = usePages<ManagedPlayer>(group === "" ? "/managed-players?" : null, "players");
  const people: Person[] = group
    ? (members.value?.members.map((one) => ({ ...one, staff: one.organiser })) ?? [])
    : (all.value?.items ?? [])
        .filter(({ blocked }) => !blocked)
        .map((one) => ({ ...one, staff: one.role !== "player" || one.bot }));
  return { people, reading: group ? members : all, more: all.more };
}

const collator = new Intl.Collator(undefined, { numeric: true });

function merge(candidates: Person[], entrants: Entrant[]): Person[] {
  const byAccount = new Map(entrants.map((entrant) => [entrant.player, entrant]));
  const listed = new Set<string | null | undefined>(candidates.map(({ id }) => id));
  return [
    ...candidates.map((one) => ({ ...one, entrant: byAccount.get(one.id ?? "") })),
    ...entrants
      .filter(({ player }) => !listed.has(player))
      .map((entrant) => ({ name: nameOf(entrant), entrant })),
  ].sort((a, b) => collator.compare(a.name, b.name));
}

function remarks({ entrant, online }: Person, { round }: Tournament): string {
  return [
    online && "Online",
    entrant?.withdrawn && round > 0 && "Withdrawn",
    entrant && (entrant.real || !entrant.player) && "Real board",
    ...(entrant?.byes ?? []).map((bye) => `Bye in round ${bye.round}`),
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
    if (!entrant) return change(id, "/entrants", { player: person.id });
    const path = `/entrants/${entrant.number}`;
    if (here && status === "waiting" && person.id) return remove(id, path);
    if (here && status !== "waiting") {
      const text =
        system === "swiss" || system === "arena"
          ? "They keep their points and their present game. Tick them again if they come back."
          : "They lose their games to come by forfeit.";
      if (!(await confirm({ title: `Withdraw ${name}?`, text, yes: "Withdraw" }))) return;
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
      {entrant && <IconButton icon="pencil" label={`Change ${name}`} onClick={onEdit} />}
      <Fault>{error}</Fault>
    </li>
  );
}

/** With `partial`, the list has more than is shown. */
function TickAll({ id, people, partial }: { id: string; people: Person[]; partial: boolean }) {
  const { busy, error, run } = useTask();
  const missing = people.filter((one) => one.id && !one.entrant && !one.staff);
  const tick = (label: string, some: Person[]) => {
    const entrants = some.map((one) => ({ player: one.id }));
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
        {tick(
          "Tick all online",
          missing.filter(({ online }) => online),
        )}
        {tick(partial ? "Tick all shown" : "Tick all", missing)}
      </div>
      <Fault>{error}</Fault>
    </>
  );
}

export function Register({ tournament }: { tournament: Tournament }) {
  const open = takesEntries(tournament);
  const groups = useGroups().value?.groups ?? [];
  const [group, setGroup] = useState(tournament.group ?? "");
  const { people: candidates, reading, more } = useCandidates(open ? group : null);
  const people = merge(candidates, tournament.entrants);
  const { found, field } = useSearch(people, ({ name }) => [name]);
  const [editing, setEditing] = useState<number>();
  const edited = tournament.entrants.find(({ number }) => number === editing);
  const sources = groups.map(({ id, name }) => [id, name] as const);
  return (
    <>
      {open && groups.length > 0 && (
        <Select
          label="Tick who is here from"
          options={[["", "All your players"], ...sources]}
          value={group}
          onChange={setGroup}
        />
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
      {found.length > 0 && (
        <ul class="card register" aria-label="Players">
          {found.map((person) => (
            <Line
              key={person.id ?? person.entrant?.number}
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
        <p class="muted small">Nobody can join a round robin or a knockout that has begun.</p>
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
