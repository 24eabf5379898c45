/** The chapters that this tab has opened. Their edits are saved whichever screen is shown. */
import { randomId } from "../../net/api";
import { player } from "../../net/players";
import { draftsOf, dropDraft } from "../../studies/drafts";
import type { Study } from "../../studies/types";
import { Store } from "../../ui/store";
import { current, ownerNow, show } from "../notebook/current";
import { opening } from "../notebook/open";
import { flush, saveNotebook } from "../notebook/storage";
import { fetchChapter, type Listener, type Place, WorkingCopy } from "./WorkingCopy";

const copies = new Map<string, WorkingCopy>();

/** Every copy. It is set again whenever one of them changes. */
export const opened = new Store<WorkingCopy[]>([]);

/** What became of changes that met others: the chapter that they were merged in, or else none. */
export const outcome = new Store<{ study: string; merged?: string } | null>(null);

const tokenNow = () => player.value?.token ?? null;

export function showCopy(copy: WorkingCopy) {
  const { tree, at, place } = copy;
  const notebook = { id: `chapter-${place.chapter}`, games: [{ tree }] };
  const chapter = { id: place.chapter, keep: copy.edit.bind(copy) };
  show({ owner: place.owner, notebook, game: 0, tree, at, chapter });
}

/** Keeps changes that have lost their chapter among the analysis board's notes. */
function rescue(place: Pick<Place, "owner" | "study" | "studyName">, pgn: string) {
  const games = [{ label: place.studyName, pgn }];
  saveNotebook(place.owner, { id: randomId(), games, editedAt: Date.now() });
  flush();
  outcome.set({ study: place.study });
}

const listener: Listener = {
  changed(copy) {
    const now = current.value;
    if (now?.chapter && copies.get(now.chapter.id) === copy && now.tree !== copy.tree)
      showCopy(copy);
    opened.set([...copies.values()]);
  },
  merged: ({ place }) => outcome.set({ study: place.study, merged: place.chapter }),
  orphaned: rescue,
};

const copiesOf = (study: string) =>
  [...copies.values()].filter(({ place }) => place.study === study);

export async function copyOf(study: Study, chapter: string): Promise<WorkingCopy> {
  // Whatever the analysis board was about to open is no longer wanted.
  opening.set(null);
  const known = copies.get(chapter);
  if (known) return known;
  const place: Place = {
    owner: ownerNow(),
    token: tokenNow(),
    study: study.id,
    studyName: study.name,
    chapter,
    editable: study.can_edit,
  };
  const stored = await fetchChapter(place);
  const copy = copies.get(chapter) ?? new WorkingCopy(place, stored, listener);
  if (place.token === tokenNow()) copies.set(chapter, copy);
  else copy.close();
  return copy;
}

function close(copy: WorkingCopy) {
  copy.close();
  copies.delete(copy.place.chapter);
  opened.set([...copies.values()]);
}

/** Brings the copies into line with the study on the screen, and frees those of other studies. */
export function follow({ id, chapters }: Study) {
  const versions = new Map(chapters.map((one) => [one.id, one.version]));
  for (const copy of copies.values()) {
    const version = versions.get(copy.place.chapter);
    if (version !== undefined) copy.learn(version);
    else if (copy.place.study !== id && !copy.edited) close(copy);
  }
}

/** Takes up the drafts that no copy in this tab wrote. Without `study`, it has been deleted. */
export async function recover(id: string, study?: Study) {
  const owner = ownerNow();
  for (const draft of draftsOf(owner)) {
    if (draft.study !== id || owner !== ownerNow()) continue;
    if (copies.get(draft.chapter)?.draft === draft.id) continue;
    if (study?.chapters.some((one) => one.id === draft.chapter)) {
      await (await copyOf(study, draft.chapter)).adopt(draft);
    } else {
      rescue({ owner, ...draft }, draft.pgn);
      dropDraft(owner, draft.id);
    }
  }
}

export async function saved(study: string) {
  await Promise.all(copiesOf(study).map((copy) => copy.save()));
}

/** Forgets a chapter, or a whole study, that the player has deleted. */
export function discard(study: string, chapter?: string) {
  for (const copy of copiesOf(study)) {
    if (chapter && copy.place.chapter !== chapter) continue;
    copy.discard();
    close(copy);
  }
}

current.subscribe(() => {
  const now = current.value;
  const copy = now?.chapter && copies.get(now.chapter.id);
  if (copy) copy.at = now.at;
});

player.subscribe(() => {
  for (const copy of copies.values()) if (copy.place.token !== tokenNow()) close(copy);
  outcome.set(null);
});

function writeDrafts() {
  for (const copy of copies.values()) copy.writeDraft();
}

addEventListener("beforeunload", (event) => {
  writeDrafts();
  if (opened.value.some(({ unsaved }) => unsaved)) event.preventDefault();
});
addEventListener("pagehide", writeDrafts);
document.addEventListener("visibilitychange", writeDrafts);
