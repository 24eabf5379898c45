/** The lists from which an organiser ticks who is here. */
import { POLL_EVERY, useGroups, usePages } from "../../host/parts";
import type { FullGroup, ManagedPlayer } from "../../host/types";
import { t } from "../../i18n/messages";
import { useFetched } from "../../net/useFetched";
import { usePolled } from "../../net/usePolled";
import type { Summary, Tournament } from "../types";

const EARLIER_OFFERED = 5;
const ALL_PLAYERS = "/managed-players?";

export interface Candidate {
  name: string;
  /** Their account. A bare name has none. */
  id?: string;
  online?: boolean;
  /** Someone who runs things, whom "everyone" does not mean. */
  staff?: boolean;
}

export const accountsOf = ({ group }: Tournament) => (group ? `/groups/${group}` : ALL_PLAYERS);

/** Each list's route and title, and the route to begin with. */
export function useSources(tournament: Tournament) {
  const groups = useGroups().value?.groups ?? [];
  const earlier = (useFetched<{ tournaments: Summary[] }>("/tournaments").value?.tournaments ?? [])
    .filter((one) => one.can_manage && one.size > 0 && one.created_at < tournament.created_at)
    .slice(0, EARLIER_OFFERED);
  const sources: [string, string][] = [
    [ALL_PLAYERS, t("manage-all-players")],
    ...groups.map(({ id, name }): [string, string] => [`/groups/${id}`, name]),
    ...earlier.map(({ id, name }): [string, string] => [
      `/tournaments/${id}`,
      t("manage-players-of", { tournament: name }),
    ]),
  ];
  // A club on real boards may have no accounts, and has the same people as last week.
  const last = earlier.find(({ owner, group }) => owner.id === tournament.owner.id && !group);
  const repeats = last && tournament.real && !tournament.group;
  return { sources, usual: repeats ? `/tournaments/${last.id}` : accountsOf(tournament) };
}

export function useCandidates(source: string | null) {
  const route = (start: string) => (source?.startsWith(start) ? source : null);
  const members = usePolled<FullGroup>(route("/groups/"), POLL_EVERY);
  const earlier = useFetched<Tournament>(route("/tournaments/"));
  const all = usePages<ManagedPlayer>(route(ALL_PLAYERS), "players");
  if (route("/groups/")) {
    const people: Candidate[] = (members.value?.members ?? []).map((one) => ({
      ...one,
      staff: one.organiser,
    }));
    return { people, reading: members };
  }
  if (route("/tournaments/")) {
    const people = (earlier.value?.entrants ?? []).flatMap(({ name, player }): Candidate[] =>
      name === null ? [] : [{ name, id: player ?? undefined }],
    );
    return { people, reading: earlier };
  }
  const people: Candidate[] = (all.value?.items ?? [])
    .filter(({ blocked }) => !blocked)
    .map((one) => ({ ...one, staff: one.role !== "player" || one.bot }));
  return { people, reading: all, more: all.more };
}
