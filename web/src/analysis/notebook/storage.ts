/** Where notebooks are kept. A player's edited notebooks stay on the device, under the player's id.
 * The rest, and whatever the device has no room for, stay in the tab. */
import { randomId } from "../../net/api";
import { PREFIX, Store, useStore } from "../../ui/store";
import type { Notebook } from "./notebook";

/** The owner of what is made while nobody is signed in. */
export const NOBODY = "tab";

const WRITE_AFTER = 400;

/** Notebooks leave this many characters free, so that they never crowd out a sign-in. */
const RESERVE = { key: `${PREFIX}reserve`, size: 50_000 };

type Area = "localStorage" | "sessionStorage";

/** By key, the edited notebooks that found no room in their place, and where they are instead. */
const displaced = new Store(new Map<string, "tab" | "memory">());
const unwritten = new Map<string, { owner: string; notebook: Notebook }>();
/** By key, the time of the edit on the device that this tab's copy descends from. */
const known = new Map<string, number | undefined>();
let timer: number | undefined;

/** Browsers already hold notebooks under this word. */
const keyOf = (owner: string, id: string) => `${PREFIX}study.${owner}.${id}`;

/** Storage may be full, or forbidden altogether. */
function attempt<T>(area: Area, action: (storage: Storage) => T): T | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

const read = (area: Area, key: string) =>
  attempt(area, (storage) => JSON.parse(storage.getItem(key) ?? "") as Notebook);

const erase = (area: Area, key: string) => attempt(area, (storage) => storage.removeItem(key));

function write(area: Area, key: string, notebook: Notebook): boolean {
  const done = attempt(area, (storage) => {
    storage.setItem(RESERVE.key, " ".repeat(RESERVE.size));
    storage.setItem(key, JSON.stringify(notebook));
    return true;
  });
  erase(area, RESERVE.key);
  return done ?? false;
}

/** If another tab has edited the notebook meanwhile, its version is kept as a notebook of its own. */
function writeToDevice(owner: string, notebook: Notebook): boolean {
  const key = keyOf(owner, notebook.id);
  const theirs = read("localStorage", key);
  if (theirs && theirs.editedAt !== known.get(key)) {
    const id = randomId();
    if (!write("localStorage", keyOf(owner, id), { ...theirs, id })) return false;
    known.set(key, theirs.editedAt);
  }
  if (!write("localStorage", key, notebook)) return false;
  known.set(key, notebook.editedAt);
  erase("sessionStorage", key);
  return true;
}

/** Writes what is waiting. */
export function flush() {
  clearTimeout(timer);
  timer = undefined;
  const places = new Map(displaced.value);
  for (const [key, { owner, notebook }] of unwritten) {
    const lasting = owner !== NOBODY && !!notebook.editedAt;
    const onDevice = lasting && writeToDevice(owner, notebook);
    const written = onDevice || write("sessionStorage", key, notebook);
    if (written) unwritten.delete(key);
    if (notebook.editedAt && !written) places.set(key, "memory");
    else if (lasting && !onDevice) places.set(key, "tab");
    else places.delete(key);
  }
  if (places.size + displaced.value.size > 0) displaced.set(places);
}

/** Saves shortly, so that a run of keys is written once. */
export function saveNotebook(owner: string, notebook: Notebook) {
  unwritten.set(keyOf(owner, notebook.id), { owner, notebook });
  timer ??= window.setTimeout(flush, WRITE_AFTER);
}

/** This tab's copy, unless that has no edits and the device has one that does. */
function newest(key: string): Notebook | undefined {
  const own = unwritten.get(key)?.notebook ?? read("sessionStorage", key);
  return own?.editedAt ? own : (read("localStorage", key) ?? own);
}

/** Gives a notebook to work on. */
export function loadNotebook(owner: string, id: string): Notebook | undefined {
  const key = keyOf(owner, id);
  const notebook = newest(key);
  const onDevice = read("localStorage", key)?.editedAt ?? Infinity;
  if (notebook?.editedAt && !unwritten.has(key) && onDevice <= notebook.editedAt)
    known.set(key, onDevice);
  // One that had no room on the device tries again.
  if (notebook?.editedAt && onDevice !== notebook.editedAt && owner !== NOBODY)
    saveNotebook(owner, notebook);
  return notebook;
}

/** The notebooks with edits, the latest first. */
export function listNotebooks(owner: string): Notebook[] {
  const stored = (area: Area) => attempt(area, Object.keys) ?? [];
  return [...new Set([...unwritten.keys(), ...stored("sessionStorage"), ...stored("localStorage")])]
    .flatMap((key) => (key.startsWith(keyOf(owner, "")) && newest(key)) || [])
    .filter(({ editedAt }) => editedAt)
    .sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
}

/** Drops this tab's copy of a notebook, if it has no edits. */
export function releaseNotebook(owner: string, id: string) {
  const key = keyOf(owner, id);
  if ((unwritten.get(key)?.notebook ?? read("sessionStorage", key))?.editedAt) return;
  unwritten.delete(key);
  erase("sessionStorage", key);
}

export function deleteNotebook(owner: string, id: string) {
  const key = keyOf(owner, id);
  unwritten.delete(key);
  erase("sessionStorage", key);
  erase("localStorage", key);
  displaced.set(new Map([...displaced.value].filter(([other]) => other !== key)));
  // There may now be room for the others.
  for (const notebook of listNotebooks(owner)) {
    if (displaced.value.has(keyOf(owner, notebook.id))) saveNotebook(owner, notebook);
  }
  flush();
}

/** Where the worst placed of an owner's edits are, if not where they belong. */
export function useShortage(owner: string) {
  const places = [...useStore(displaced)].flatMap(([key, place]) =>
    key.startsWith(keyOf(owner, "")) ? place : [],
  );
  return places.includes("memory") ? "memory" : places[0];
}

/** Whether the event is another tab's saving of this notebook. */
export const savesNotebook = ({ key, newValue }: StorageEvent, owner: string, id: string) =>
  key === keyOf(owner, id) && newValue !== null;

addEventListener("beforeunload", (event) => {
  // The page cannot tell a reload from the end of the tab.
  flush();
  if (displaced.value.size > 0 || listNotebooks(NOBODY).length > 0) event.preventDefault();
});
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
