import { useRef } from "preact/hooks";
import { type LabelId, t, type Translate } from "../i18n/messages";
import { get, json, randomId } from "../net/api";
import { useCreation } from "../net/useCreation";
import { usePolled } from "../net/usePolled";
import type { GrownStudy, ListedStudy } from "./types";

const LIST_EVERY = 10_000;
const UPLOAD_DEADLINE = 60_000;

/** The limit on the name of a study or a chapter. */
export const LONGEST_NAME = 100;

export const cutName = (name: string) => Array.from(name).slice(0, LONGEST_NAME).join("");

/** A game from the usual start, with no moves. */
export const EMPTY_PGN = "*";

/** The page's address. Without a chapter, it is also the study's route in the API. */
export const studyUrl = (study: string, chapter?: string) =>
  `/studies/${study}${chapter ? `/${chapter}` : ""}`;

export const chapterRoute = (study: string, chapter: string) =>
  `/studies/${study}/chapters/${chapter}`;

/* eslint-disable page/no-loose-text -- stored names, which are not shown */
/** The first set's chapters are stored under these names, which each reader gets translated. */
const STOCK_NAMES = new Map<string, LabelId>([
  ["Mate in one", "homework-theme-mate-in-one"],
  ["Mate in two", "homework-theme-mate-in-two"],
  ["Fork", "homework-theme-fork"],
  ["Pin", "homework-theme-pin"],
]);
/* eslint-enable page/no-loose-text */

export function translatedName(name: string, words: Translate = t) {
  const id = STOCK_NAMES.get(name);
  return id ? words(id) : name;
}

export const chapterName = ({ name }: { name: string }, index: number) =>
  translatedName(name) || t("study-chapter-number", { number: index + 1 });

export async function readStudies(path = "/studies") {
  const all: ListedStudy[] = [];
  let next: string | null = null;
  do {
    const page: { studies: ListedStudy[]; next: string | null } = await get(
      next ? `${path}?cursor=${encodeURIComponent(next)}` : path,
    );
    all.push(...page.studies);
    next = page.next;
  } while (next);
  return all;
}

/** The player's studies, and those that are shared with their groups. */
export const useStudies = () => usePolled("/studies", LIST_EVERY, readStudies);

export interface Addition {
  /** A file goes as its bytes, so that the server finds its encoding. */
  pgn?: string | File;
  copy?: string;
  name?: string;
  default_name?: string;
  skip_faulty?: true;
}

type Members = Record<string, string | boolean | undefined>;

/** As `useCreation`, for a body that is a file or its first `most` bytes. The members go in the
 * query. */
export function useUpload() {
  const unanswered = useRef<{ request: string; key: string }>();
  return async (route: string, file: File, members: Members, most = Infinity) => {
    const request = JSON.stringify([route, members, file.name, file.size, file.lastModified]);
    if (unanswered.current?.request !== request) unanswered.current = { request, key: randomId() };
    const query = new URLSearchParams({ key: unanswered.current.key });
    for (const [member, value] of Object.entries(members))
      if (value) query.set(member, value === true ? "1" : value);
    const body = file.size > most ? file.slice(0, most) : file;
    const options = { body, deadline: UPLOAD_DEADLINE };
    const grown = await json<GrownStudy>("POST", `${route}?${query.toString()}`, options);
    unanswered.current = undefined;
    return grown;
  };
}

/** Gives the function that adds chapters to a study or, without one, makes a study of them.
 * Asking again after a lost answer adds nothing twice. */
export function useAddition() {
  const [create, upload] = [useCreation(), useUpload()];
  return (study: string | undefined, { pgn, ...rest }: Addition) => {
    const route = study ? `/studies/${study}/chapters` : "/studies";
    return pgn instanceof File
      ? upload(route, pgn, rest)
      : create<GrownStudy>(route, { pgn, ...rest });
  };
}
