/** A round from each entrant's side, so that everyone can look up their own name. */
import type { Pairing, Tournament } from "../types";
import { BYES, nameOf } from "../words";

export interface Place {
  number: number;
  name: string;
  /** Absent for someone who has no game. `note` then says why. */
  game?: { pairing: Pairing; side: 0 | 1; opponent: number };
  note?: string;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export const byName = (a: { name: string | null }, b: { name: string | null }) =>
  collator.compare(nameOf(a), nameOf(b));

export function placesIn({ entrants }: Tournament, pairings: Pairing[]): Place[] {
  const places = new Map<number, Pick<Place, "game" | "note">>();
  for (const pairing of pairings) {
    const { white, black } = pairing;
    if (black === null) places.set(white, { note: "Bye" });
    else {
      places.set(white, { game: { pairing, side: 0, opponent: black } });
      places.set(black, { game: { pairing, side: 1, opponent: white } });
    }
  }
  return entrants
    .flatMap((entrant) => {
      const asked = entrant.byes.find(({ round }) => round === pairings[0]?.round);
      const place = places.get(entrant.number) ?? (asked && { note: BYES[asked.bye] });
      return place ? [{ number: entrant.number, name: nameOf(entrant), ...place }] : [];
    })
    .sort(byName);
}

export function pairingsTitle({
  system,
  round,
  draft,
}: Pick<Tournament, "system" | "round" | "draft">) {
  if (draft) return `Pairings for round ${round + 1}, not yet final`;
  return system === "arena" || round === 0 ? "Pairings" : `Pairings for round ${round}`;
}
