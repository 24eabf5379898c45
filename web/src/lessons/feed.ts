/** The lessons of the tab's player, kept current. Importing this starts it. */
import { get } from "../net/api";
import { profile } from "../net/me";
import { onPlayerChange, player } from "../net/players";
import { onMessage, onOpen, request, serverNow } from "../net/socket";
import { persist } from "../net/useFetched";
import { Store, useStore } from "../ui/store";
import type { Lesson } from "./types";

const LEAST_WAIT = 1000;

/** Null until the server has answered for the player. */
export const lessons = new Store<Lesson[] | null>(null);

export const useLesson = (group?: string) =>
  useStore(lessons)?.find((lesson) => lesson.group.id === group);

export const teaches = (group: string) =>
  profile.value?.role === "host" ||
  !!profile.value?.groups.some(({ id, organiser }) => id === group && organiser);

let stopReading: (() => void) | undefined;
let outdated = false;
let expiry = 0;

function finish(found?: Lesson[]) {
  stopReading = undefined;
  if (found) {
    // No notice comes when a lesson ends by itself.
    const ends = found.map(({ presentation, ends_at }) => presentation?.ends_at ?? ends_at);
    clearTimeout(expiry);
    if (ends.length > 0)
      expiry = window.setTimeout(reread, Math.max(LEAST_WAIT, Math.min(...ends) - serverNow()));
    lessons.set(found);
  }
  if (outdated) reread();
}

/** Readings go one at a time, so an old answer never replaces a new one. */
export function reread() {
  outdated = !!stopReading;
  if (outdated || !player.value) return;
  stopReading = persist(
    () => get<{ lessons: Lesson[] }>("/me/lessons"),
    (answer) => finish(answer.lessons),
    () => finish(),
  );
}

/** A reading from before may hang on a link that is dead. */
function startAfresh() {
  stopReading?.();
  stopReading = undefined;
  reread();
}

onPlayerChange("id", () => {
  lessons.set(null);
  startAfresh();
});

let stopAsking: (() => void) | undefined;
onOpen(() => {
  stopAsking?.();
  if (player.value)
    stopAsking = persist(() => request("follow", { stream: "lessons" }), startAfresh);
});

onMessage(({ type }) => {
  const hasRound = lessons.value?.some(({ round }) => round);
  if (type === "lessons" || (hasRound && (type === "game_started" || type === "game_over")))
    reread();
});
