/** Edits that the server does not have yet. They stay on the device, under their owner's id. */
import { load, PREFIX } from "../ui/store";

export interface Draft {
  /** Each tab has its own draft of a chapter. */
  id: string;
  study: string;
  studyName: string;
  chapter: string;
  /** The chapter as the server last had it, as it was last sent, and as it is now. */
  base: string;
  sent?: string;
  pgn: string;
}

const keyOf = (owner: string, id: string) => `draft.${owner}.${id}`;

/** False if storage is full or forbidden. */
function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

export const keepDraft = (owner: string, draft: Draft) =>
  attempt(() => localStorage.setItem(PREFIX + keyOf(owner, draft.id), JSON.stringify(draft)));

export const dropDraft = (owner: string, id: string) =>
  attempt(() => localStorage.removeItem(PREFIX + keyOf(owner, id)));

export function draftsOf(owner: string): Draft[] {
  let keys: string[] = [];
  attempt(() => (keys = Object.keys(localStorage)));
  return keys
    .filter((key) => key.startsWith(PREFIX + keyOf(owner, "")))
    .flatMap((key) => load<Draft | null>(key.slice(PREFIX.length), null) ?? []);
}
