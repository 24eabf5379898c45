/** A round from each entrant's side, so that everyone can look up their own name. */
import { t } from "../../i18n/messages";
import type { Pairing, Tournament } from "../types";
import { byName, nameOf } from "../words";

export interface Place {
  number: number;
  name: string;
  /** Absent for someone who has no game. `note` then says why. */
  game?: { pairing: Pairing; side: 0 | 1; opponent: number };
  note?: string;
}

export function placesIn({ entrants }: Tournament, pairings: Pairing[]): Place[] {
  const places = new Map<number, Pick<Place, "game" | "note">>();
  for (const pairing of pairings) {
    const { white, black } = pairing;
    if (black === null) places.set(white, { note: t("tournament-bye") });
    else {
      places.set(white, { game: { pairing, side: 0, opponent: black } });
      places.set(black, { game: { pairing, side: 1, opponent: white } });
    }
  }
  return entrants
    .flatMap((entrant) => {
      const asked = entrant.byes.find(({ round }) => round === pairings[0]?.round);
      const place =
        places.get(entrant.number) ?? (asked && { note: t(`tournament-bye-${asked.bye}`) });
      return place ? [{ number: entrant.number, name: nameOf(entrant), ...place }] : [];
    })
    .sort(byName());
}

export function pairingsTitle({
  system,
  round,
  draft,
}: Pick<Tournament, "system" | "round" | "draft">) {
  if (draft) return t("tournament-pairings-draft", { round: round + 1 });
  return system === "arena" || round === 0
    ? t("tournament-pairings")
    : t("tournament-pairings-for", { round });
}
