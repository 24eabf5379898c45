/** The role and groups of the tab's player, kept current. */
import { Store, useStore } from "../ui/store";
import { get } from "./api";
import { onPlayerChange, player } from "./players";
import { onMessage, onOpen } from "./socket";
import { persist } from "./useFetched";

export type Role = "player" | "organiser" | "host";

export interface Membership {
  id: string;
  name: string;
  closed: boolean;
  /** Whether the player is one of its organisers. */
  organiser: boolean;
}

export interface Profile {
  id: string;
  name: string;
  role: Role;
  muted: boolean;
  language: string | null;
  groups: Membership[];
}

/** Null while nobody is signed in, and until the server has answered for the one who is. */
export const profile = new Store<Profile | null>(null);

export const organises = (who: Profile | null) => who?.role === "organiser" || who?.role === "host";

/** Whether the tab's player is an organiser or a host. */
export const useOrganises = () => organises(useStore(profile));

/** The groups that the tab's player organises. */
export const useTaughtGroups = () =>
  useStore(profile)?.groups.filter(({ organiser }) => organiser) ?? [];

let stopReading: (() => void) | undefined;

export function readProfile() {
  stopReading?.();
  if (!player.value) return;
  stopReading = persist(
    () => get<Profile>("/me"),
    (value) => profile.set(value),
  );
}

export function followProfile() {
  onPlayerChange("id", () => {
    stopReading?.();
    profile.set(null);
  });
  onOpen(readProfile);
  onMessage(({ type }) => {
    if (type === "account" || type === "renamed") readProfile();
  });
}
