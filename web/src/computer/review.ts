/** The review of the analysis board's main line. It belongs to the tab, and survives a reload. */
import { lineEnd, type Tree } from "../analysis/tree";
import { ApiError, explain, send } from "../net/api";
import { announce } from "../ui/messages";
import { Store, stored, useStore } from "../ui/store";
import { count } from "../ui/words";
import { pathTo, questionOf } from "./lines";
import type { Reviewed } from "./types";

type Question = ReturnType<typeof questionOf>;

export interface Review {
  /** The main line's nodes, and what is known of the first so many. */
  path: number[];
  found: Reviewed[];
  running: boolean;
  error?: string;
}

const kept = stored<{ asked: Question; found: Reviewed[] } | null>("review", null, "tab");
const progress = new Store<{ stop?: AbortController; error?: string }>({});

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
  progress.value.stop?.abort();
  progress.set({});
}

export async function startReview(tree: Tree) {
  stopReview();
  const asked = questionOf(tree, pathTo(tree, lineEnd(tree, 0)));
  const stop = new AbortController();
  let found: Reviewed[] = [];
  kept.set({ asked, found });
  progress.set({ stop });
  try {
    for await (const line of linesOf(await send("POST", "/chess/review", asked, stop.signal))) {
      if (stop.signal.aborted) return;
      found = [...found, JSON.parse(line) as Reviewed];
      kept.set({ asked, found });
    }
    progress.set({});
    const blunders = found.filter(({ verdict }) => verdict === "blunder").length;
    announce(`The review is done. It found ${count(blunders, "blunder")}.`);
  } catch (fault) {
    if (!stop.signal.aborted)
      progress.set({ error: explain(fault instanceof ApiError ? fault : new ApiError(0)) });
  }
}

/** As much of the last review as fits this tree: after an edit, the moves before the edit. */
export function useReview(tree: Tree): Review {
  const last = useStore(kept);
  const { stop, error } = useStore(progress);
  const path = pathTo(tree, lineEnd(tree, 0));
  const { variant, fen, moves } = questionOf(tree, path);
  if (last?.asked.variant !== variant || last.asked.fen !== fen)
    return { path, found: [], running: false };
  let shared = 0;
  while (shared < moves.length && moves[shared] === last.asked.moves[shared]) shared++;
  const same = shared === last.asked.moves.length;
  // Another game that opens alike has not been reviewed.
  const found = 2 * shared > last.asked.moves.length ? last.found.slice(0, shared + 1) : [];
  return { path, found, running: same && !!stop, error: same ? error : undefined };
}
