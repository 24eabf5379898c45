/** Sends the teacher's board to the group. Changes go one at a time, and only the latest waits. */
import { t } from "../i18n/messages";
import { codeOf, isPassing, post, randomId, send } from "../net/api";
import { player } from "../net/players";
import { serverNow } from "../net/socket";
import { report, toast } from "../ui/messages";
import { Store, stored, useStore } from "../ui/store";
import { routeOf, type ShownPosition } from "./types";

const GATHER_FOR = 100;
const RETRY_AFTER = 1000;

interface Presenting {
  teacher: string;
  group: string;
  key: string;
  /** Whether the server has confirmed it. */
  started: boolean;
}

/** It lasts through other chapters and reloads, but stays with one tab. */
const presenting = stored<Presenting | null>("presenting", null, "tab");

/** Whether the last try to send the board got no answer. */
export const lagging = new Store(false);
/** Whether the screen has a board that the group can follow. */
export const hasBoard = new Store(false);

let waiting: ShownPosition | undefined;
let sending: Promise<void> | undefined;
let seq = 0;

const own = () => (presenting.value?.teacher === player.value?.id ? presenting.value : null);

export function usePresenting() {
  useStore(presenting);
  useStore(player);
  return own();
}

export function startPresenting(group: string) {
  presenting.set({ teacher: player.value?.id ?? "", group, key: randomId(), started: false });
}

/** For when the server has ended the group's presentation, or is about to. */
export function forgetPresenting(group: string) {
  if (own()?.group !== group) return;
  presenting.set(null);
  lagging.set(false);
  waiting = undefined;
}

export async function stopPresenting(group: string) {
  forgetPresenting(group);
  await sending;
  await send("DELETE", `${routeOf(group)}/presentation`);
}

/** Gives the pause before the next change may go. */
async function sendOne(now: Presenting, position: ShownPosition): Promise<number> {
  const { group, key, started } = now;
  // The clock keeps it rising across a reload.
  seq = Math.max(seq + 1, Math.round(serverNow()));
  try {
    await post(`${routeOf(group)}/presentation`, { key, seq, start: !started, position });
    lagging.set(false);
    if (!started && own()?.key === key) presenting.set({ ...now, started: true });
  } catch (fault) {
    if (own()?.key !== key) return 0;
    if (isPassing(fault)) {
      lagging.set(true);
      waiting ??= position;
      return RETRY_AFTER;
    }
    if (codeOf(fault) === "presentation_over") toast(t("error-presentation-over"));
    else report(fault);
    // A position that is refused does not end it: the group keeps the last one.
    if (!started || codeOf(fault) !== "malformed") forgetPresenting(group);
  }
  return GATHER_FOR;
}

function sendWaiting() {
  const [now, position] = [own(), waiting];
  waiting = sending = undefined;
  if (!now || !position) return;
  sending = sendOne(now, position).then((pause) => void setTimeout(sendWaiting, pause));
}

export function present(position: ShownPosition) {
  waiting = position;
  if (!sending) sendWaiting();
}
