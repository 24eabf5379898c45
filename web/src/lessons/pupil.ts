/** Takes a group's member to the teacher's board or to their game, and hands on their hints. */
import { hintedGames } from "../chess/hints";
import { seatsOf } from "../game/session";
import { t } from "../i18n/messages";
import { get } from "../net/api";
import { profile } from "../net/me";
import { player } from "../net/players";
import type { Game } from "../net/types";
import { persist } from "../net/useFetched";
import { expectGames, PUBLIC_SCREEN } from "../tournaments/play/arrivals";
import { announce } from "../ui/messages";
import { navigate, path } from "../ui/router";
import { play } from "../ui/sound";
import { stored } from "../ui/store";
import { lessons, teaches } from "./feed";
import type { Lesson } from "./types";

const CALLS_KEPT = 20;

/** Each call to the teacher's board moves a player once, so that they can leave. */
const answered = stored<string[]>("lesson-calls", [], "tab");
/** The rounds that this page has seen being played. Only their ends are calls. */
const seenPlaying = new Set<string>();
let stopChecking: (() => void) | undefined;

export const ownGame = ({ round }: Lesson) =>
  round?.games.find(({ status, players }) => status === "active" && players.includes(me()));

const me = () => player.value?.id ?? "";
const roundName = ({ group, round }: Lesson) => `${me()} ${group.id} ${round?.number ?? 0}`;

function newCalls(lesson: Lesson): string[] {
  const { presentation, round } = lesson;
  const ended = round && !round.playing && !ownGame(lesson) && seenPlaying.has(roundName(lesson));
  return [presentation && `${me()} ${presentation.key}`, ended && roundName(lesson)].filter(
    (call): call is string => !!call && !answered.value.includes(call),
  );
}

function answer(lesson: Lesson, go: boolean) {
  answered.set([...answered.value, ...newCalls(lesson)].slice(-CALLS_KEPT));
  const to = `/lesson/${lesson.group.id}`;
  if (path.value === to) return;
  play("notice");
  if (!go) return;
  announce(t("lesson-showing"));
  navigate(to);
}

function update() {
  stopChecking?.();
  const attended = profile.value
    ? (lessons.value ?? []).filter((one) => !teaches(one.group.id))
    : [];
  const games = attended.flatMap((lesson) => ownGame(lesson) ?? []);
  hintedGames.set(games);
  expectGames(games.map(({ id }) => id));
  for (const lesson of attended) if (lesson.round?.playing) seenPlaying.add(roundName(lesson));

  const calling = attended.find((lesson) => newCalls(lesson).length > 0);
  if (!calling || document.hidden || PUBLIC_SCREEN.test(path.value)) return;
  const [, section, id] = path.value.split("/");
  if (section !== "g" || !id) {
    answer(calling, !ownGame(calling));
    return;
  }
  // The game's own screen may not have loaded yet, or not have heard of the end.
  stopChecking = persist(
    () => get<Game>(`/games/${id}`),
    (game) => answer(calling, game.status !== "active" || seatsOf(game).length === 0),
    () => answer(calling, true),
  );
}

lessons.subscribe(update);
profile.subscribe(update);
path.subscribe(() => queueMicrotask(update));
document.addEventListener("visibilitychange", update);
update();
