/** Actions that the server has not settled yet. They outlast a change of screen and a reload, go
 * in order for each game, and are sent again until they are accepted or refused. */
import { t } from "../i18n/messages";
import { report, toast } from "../ui/messages";
import { stored } from "../ui/store";
import { sleep } from "../ui/time";
import { ApiError, codeOf, isPassing, randomId } from "./api";
import { player } from "./players";
import { link, moveWaits, onMessage, request } from "./socket";
import type { Action, Message } from "./types";

const LATE_AFTER = 1000;
const RESEND_AFTER = 1000;
/** An offer or an answer is meant for one position, like a move. These are meant for any. */
const UNCONDITIONAL = ["resign", "abort"];

export interface Unsent {
  /** It makes a second delivery harmless. */
  id: string;
  player: string;
  gameId: string;
  action: Action;
  /** The game's ply and seq when it was made. After a takeback only the seq shows it as stale. */
  ply: number;
  seq?: number;
  /** Whether a refusal goes unreported. */
  quiet?: boolean;
  /** Set once it has waited long enough to be worth a word. */
  late?: boolean;
}

export const outbox = stored<Unsent[]>("outbox", [], "tab");

const callbacks = new Map<string, (accepted: boolean) => void>();
const delivering = new Set<string>();

const isWaiting = (id: string) => outbox.value.some((one) => one.id === id);

function settle({ id }: Pick<Unsent, "id">, accepted: boolean) {
  outbox.set(outbox.value.filter((one) => one.id !== id));
  callbacks.get(id)?.(accepted);
  callbacks.delete(id);
}

async function deliver(unsent: Unsent) {
  const { id, gameId, action, ply, seq } = unsent;
  const strict = !UNCONDITIONAL.includes(action.action);
  try {
    const members = { ...action, game_id: gameId, id, ply, game_seq: seq, strict };
    if (!(await request<{ pending?: true }>("action", members)).pending) settle(unsent, true);
  } catch (fault) {
    if (!isPassing(fault)) {
      if (codeOf(fault) === "stale") toast(t("action-too-late"));
      else if (!unsent.quiet) report(fault);
      settle(unsent, false);
    }
  }
  // Without a link there is no need to pause: the next one starts the delivery again.
  if (isWaiting(id) && link.value === "open") await sleep(RESEND_AFTER);
}

function pump() {
  // Before the greeting is answered, the socket speaks for nobody.
  if (link.value !== "open") return;
  for (const unsent of outbox.value) {
    if (unsent.player !== player.value?.id || delivering.has(unsent.gameId)) continue;
    delivering.add(unsent.gameId);
    void deliver(unsent).finally(() => {
      delivering.delete(unsent.gameId);
      pump();
    });
  }
}

function markLate(id: string) {
  if (isWaiting(id))
    outbox.set(outbox.value.map((one) => (one.id === id ? { ...one, late: true } : one)));
}

/** Sends an action of the tab's player. Gives whether it was accepted. */
export function submit(made: Pick<Unsent, "gameId" | "action" | "ply" | "seq" | "quiet">) {
  const id = randomId();
  return new Promise<boolean>((resolve) => {
    callbacks.set(id, resolve);
    outbox.set([...outbox.value, { ...made, id, player: player.value?.id ?? "" }]);
    setTimeout(markLate, LATE_AFTER, id);
    pump();
  });
}

export const ownUnsent = () => outbox.value.filter((one) => one.player === player.value?.id);

/** Of our unsettled actions in a game, the move or roll if there is one, and else the oldest. */
export function pendingIn(gameId: string): Unsent | undefined {
  const all = ownUnsent().filter((one) => one.gameId === gameId);
  return all.find(({ action }) => ["move", "roll"].includes(action.action)) ?? all[0];
}

export function startOutbox() {
  for (const { id } of outbox.value) setTimeout(markLate, LATE_AFTER, id);
  link.subscribe(pump);
  for (const store of [outbox, player])
    store.subscribe(() => moveWaits.set(ownUnsent().some(({ late }) => late)));
  onMessage((message) => {
    const { type, id = "" } = message as Message & { id?: string };
    if (type !== "action_dropped" || !isWaiting(id)) return;
    report(new ApiError(503, message));
    settle({ id }, false);
  });
  addEventListener("beforeunload", (event) => {
    if (ownUnsent().some(({ late }) => late)) event.preventDefault();
  });
}
