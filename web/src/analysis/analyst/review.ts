/** The reviews of main lines. Each belongs to one game of one notebook, and survives a reload. */
import { t } from "../../i18n/messages";
import { ApiError, send } from "../../net/api";
import { announce } from "../../ui/messages";
import { Store, stored, useStore } from "../../ui/store";
import { explain } from "../../ui/words";
import { type Current, gameKey } from "../notebook/current";
import { mainLine } from "../notebook/tree";
import { questionOf } from "./question";
import type { Reviewed } from "./types";

const KEPT = 10;
const LONGEST_SILENCE = 60_000;

interface Run {
  key: string;
  asked: ReturnType<typeof questionOf>;
  found: Reviewed[];
}

export interface Review {
  /** The main line's nodes, and what is known of the first so many. */
  path: number[];
  found: Reviewed[];
  running: boolean;
  /** Whether a review was finished, and the main line still has all of its moves. */
  finished: boolean;
  error?: string;
}

const finished = stored<Run[]>("reviews", [], "tab");
const latest = new Store<(Run & { stop?: AbortController; error?: string }) | null>(null);

async function* linesOf(response: Response) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part; (part = await reader?.read()) && !part.done;) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter(Boolean);
  }
}

export function stopReview() {
  latest.value?.stop?.abort();
  latest.set(null);
}

function causeOf(fault: unknown): string {
  if (!(fault instanceof ApiError)) return t("review-cut-off");
  return fault.status === 413 ? t("review-too-long") : explain(fault);
}

export async function startReview(now: Current) {
  stopReview();
  const stop = new AbortController();
  const wanted = () => latest.value?.stop === stop;
  const asked = questionOf(now.tree, mainLine(now.tree));
  let run: Run = { key: gameKey(now), asked, found: [] };
  let silence: number | undefined;
  const progress = () => {
    clearTimeout(silence);
    silence = window.setTimeout(() => stop.abort(), LONGEST_SILENCE);
    latest.set({ ...run, stop });
  };
  progress();
  try {
    for await (const line of linesOf(await send("POST", "/chess/review", asked, stop.signal))) {
      if (!wanted()) return;
      run = { ...run, found: [...run.found, JSON.parse(line) as Reviewed] };
      progress();
    }
    if (run.found.length <= asked.moves.length) throw new Error(t("review-cut-off"));
    finished.set([run, ...finished.value.filter(({ key }) => key !== run.key)].slice(0, KEPT));
    if (wanted()) latest.set(null);
    const blunders = run.found.filter(({ verdict }) => verdict === "blunder").length;
    announce(t("review-done", { count: blunders }));
  } catch (fault) {
    if (wanted()) latest.set({ ...run, error: causeOf(fault) });
  } finally {
    clearTimeout(silence);
  }
}

/** As much of this game's review as fits its tree: after an edit, the moves before the edit. */
export function useReview(now: Current): Review {
  const [key, path] = [gameKey(now), mainLine(now.tree)];
  const last = useStore(latest);
  const done = useStore(finished).find((run) => run.key === key);
  const live = last?.key === key ? last : undefined;
  const run = live ?? done;
  if (!run) return { path, found: [], running: false, finished: false };
  const { moves } = questionOf(now.tree, path);
  let shared = 0;
  while (shared < moves.length && moves[shared] === run.asked.moves[shared]) shared++;
  const same = shared === run.asked.moves.length;
  return {
    path,
    found: run.found.slice(0, shared + 1),
    running: same && !!live?.stop,
    finished: same && !live,
    error: live?.error,
  };
}
