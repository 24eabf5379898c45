/** Opens a player's game of a tournament or a lesson on whatever screen they have. */
import { STALE_AFTER } from "../../game/Notices";
import { t } from "../../i18n/messages";
import { get } from "../../net/api";
import { player } from "../../net/players";
import { onMessage, onOpen, serverNow } from "../../net/socket";
import type { GameSummary, Message } from "../../net/types";
import { persist } from "../../net/useFetched";
import { announce } from "../../ui/messages";
import { navigate, path } from "../../ui/router";
import { play } from "../../ui/sound";

/** Screens that are for the room, or for paper. */
export const PUBLIC_SCREEN = /^\/t\/[^/]+\/(projector|print)/;

/** The games that this page has shown. A player who then leaves one is not pulled back. */
const shown = new Set<string>();
/** The games to open, beside those of tournaments. */
let expected: string[] = [];
/** Whether a game is waiting for the screen to be free. */
let deferred = false;
let stopReading: (() => void) | undefined;

const keyOf = (id: string) => `${player.value?.id ?? ""} ${id}`;

/** A child who plays the computer between rounds keeps nobody waiting, and must not miss a round. */
const holdsScreen = ({ aside, seats }: GameSummary) =>
  !aside && seats.some((seat) => seat?.id && seat.id !== player.value?.id);

function open(running: GameSummary[]) {
  const inView = running.find(({ id }) => path.value === `/g/${id}`);
  if (inView) shown.add(keyOf(inView.id));
  const due = running.find(
    ({ id, tournament, updated_at }) =>
      (!!tournament || expected.includes(id)) &&
      !shown.has(keyOf(id)) &&
      serverNow() - updated_at < STALE_AFTER,
  );
  // A hidden tab must not open it, as its player would then count as having come.
  const taken =
    (inView && holdsScreen(inView)) || document.hidden || PUBLIC_SCREEN.test(path.value);
  deferred = !!due && taken;
  if (!due || taken) return;
  shown.add(keyOf(due.id));
  play("notice");
  announce(t(due.tournament ? "tournament-game-started" : "lesson-game-started"));
  navigate(`/g/${due.id}`);
}

function look() {
  stopReading?.();
  if (!player.value) return;
  stopReading = persist(
    () => get<{ games: GameSummary[] }>("/me/games?status=active&limit=20"),
    ({ games }) => open(games),
  );
}

export function expectGames(ids: string[]) {
  const fresh = ids.some((id) => !expected.includes(id));
  expected = ids;
  if (fresh) look();
}

export function followArrivals() {
  const lookAgain = () => {
    if (deferred) look();
  };
  onOpen(look);
  onMessage(({ type, tournament }: Message & { tournament?: unknown }) => {
    if (type === "game_started" && tournament) look();
    else if (type === "game_over") lookAgain();
  });
  player.subscribe(() => {
    if (!player.value) stopReading?.();
  });
  path.subscribe(() => {
    const [, section, id] = path.value.split("/");
    if (section === "g" && id) shown.add(keyOf(id));
    lookAgain();
  });
  document.addEventListener("visibilitychange", lookAgain);
}
