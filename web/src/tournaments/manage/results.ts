/** Results that were tapped in and that the server has not confirmed yet. The players have walked
 * away by then, so a result outlasts a change of screen and a reload, and is sent until it is
 * accepted or refused. */
import { t } from "../../i18n/messages";
import { ApiError, codeOf, isPassing, json } from "../../net/api";
import { player } from "../../net/players";
import { toast } from "../../ui/messages";
import { stored } from "../../ui/store";
import { sleep } from "../../ui/time";
import { explain } from "../../ui/words";
import type { Pairing, Result } from "../types";
import { reread } from "../useTournament";

const RESEND_AFTER = 1000;

/** "*" is no result. */
export type Verdict = Result | "*";

interface Unsaved {
  player: string;
  tournament: string;
  round: number;
  board: number;
  result: Verdict;
  /** What the screen showed, so that a late request overrides nobody else's word. */
  was: Verdict;
  /** Set once a request has got no answer. */
  late?: boolean;
  /** Why the server will not take it. */
  refusal?: string;
}

export const unsaved = stored<Record<string, Unsaved | undefined>>("results", {}, "tab");

const delivering = new Set<string>();

const keyOf = (tournament: string, { round, board }: Pairing) =>
  `${player.value?.id ?? ""} ${tournament} ${round} ${board}`;

const note = (key: string, entry?: Unsaved) => unsaved.set({ ...unsaved.value, [key]: entry });

const owing = () =>
  Object.entries(unsaved.value).flatMap(([key, entry]) =>
    entry && !entry.refusal && entry.player === player.value?.id ? [{ key, entry }] : [],
  );

async function deliver(key: string, entry: Unsaved) {
  const { tournament, round, board, result, was } = entry;
  try {
    await json("POST", `/tournaments/${tournament}/results`, {
      body: { round, board, result, was },
    });
    await reread(tournament);
    note(key);
  } catch (fault) {
    if (isPassing(fault) || !(fault instanceof ApiError)) {
      note(key, { ...entry, late: true });
      await sleep(RESEND_AFTER);
      return;
    }
    const refusal = codeOf(fault) === "stale" ? t("manage-result-stale") : explain(fault);
    note(key, { ...entry, refusal });
    toast(t("manage-result-not-saved", { board, round }));
    void reread(tournament);
  }
}

function pump() {
  for (const { key, entry } of owing()) {
    if (delivering.has(key)) continue;
    delivering.add(key);
    void deliver(key, entry).finally(() => {
      delivering.delete(key);
      pump();
    });
  }
}

export const unsavedOn = (tournament: string, pairing: Pairing) =>
  unsaved.value[keyOf(tournament, pairing)];

export const dismiss = (tournament: string, pairing: Pairing) => note(keyOf(tournament, pairing));

export const isSaving = (id: string) => owing().some(({ entry }) => entry.tournament === id);

export function enterResult(tournament: string, pairing: Pairing, result: Verdict) {
  const key = keyOf(tournament, pairing);
  if (!player.value || delivering.has(key)) return;
  const { round, board } = pairing;
  const was = pairing.result ?? "*";
  note(key, { player: player.value.id, tournament, round, board, result, was });
  pump();
}

export function sendUnsavedResults() {
  player.subscribe(pump);
  pump();
  addEventListener("beforeunload", (event) => {
    if (owing().some(({ entry }) => entry.late)) event.preventDefault();
  });
}
