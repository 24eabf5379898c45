/** The page's words, from the Fluent catalogue of one language at a time. */
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import type { ComponentChildren } from "preact";
import type { Messages } from "./ids";

/** The address of each language's catalogue, which build.js fills in. */
declare const CATALOGUES: Record<string, string>;

export const LANGUAGES = Object.keys(CATALOGUES);
const DEADLINE = 15_000;

export type MessageId = keyof Messages;
/** A message without arguments. */
export type LabelId = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];

/** An argument that is left undefined takes a selector's default. */
export type Value = string | number | Date | undefined;
type Given<Id extends MessageId, T> = [Messages[Id]] extends [never]
  ? [args?: Record<string, T>]
  : [args: Record<Messages[Id], T> & Record<string, T>];

export type Translate = <Id extends MessageId>(id: Id, ...args: Given<Id, Value>) => string;

/** The first of these language tags that has a catalogue, or else English. */
export const bestLanguage = (wanted: readonly string[]) =>
  negotiateLanguages(wanted, LANGUAGES, { strategy: "lookup", defaultLocale: "en" })[0] ?? "en";

/** The browser's region decides how dates look. Digits are those of the board's ranks. */
function localeOf(language: string) {
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === language);
  return new Intl.Locale(regional ?? language, { numberingSystem: "latn" }).toString();
}

const DIRECTION = /^text-direction = rtl$/m;

async function fetchBundle(language: string) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), DEADLINE);
  const answer = await fetch(CATALOGUES[language] ?? "", { signal: control.signal });
  if (!answer.ok) throw new Error(answer.statusText, { cause: answer.status });
  const text = await answer.text();
  clearTimeout(timer);
  const bundle = new FluentBundle(localeOf(language), { useIsolating: DIRECTION.test(text) });
  bundle.addResource(new FluentResource(text));
  return bundle;
}

const bundles = new Map<string, FluentBundle>();
let current = new FluentBundle("en");

async function bundleOf(language: string) {
  const bundle = bundles.get(language) ?? (await fetchBundle(language));
  bundles.set(language, bundle);
  return bundle;
}

function format(bundle: FluentBundle, id: string, args: Record<string, Value> = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return id;
  const values: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(args))
    // A rating is 1500, and not 1,500.
    values[name] =
      typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : (value ?? "");
  return bundle.formatPattern(pattern, values, []);
}

/** Fetches a language, and gives the function that makes it the page's. */
export async function loadLanguage(language: string): Promise<() => void> {
  const bundle = await bundleOf(language);
  return () => void (current = bundle);
}

/** The page's locale, for `Intl`. */
export const locale = () => current.locales[0] ?? "en";

export const inEnglish = () => /^en\b/.test(locale());

export const t: Translate = (id, ...[args]) => format(current, id, args);

/** As `t`, in another language than the page's. */
export async function wordsIn(language: string): Promise<Translate> {
  const bundle = await bundleOf(bestLanguage([language]));
  return (id, ...[args]) => format(bundle, id, args);
}

/** The message for an id that the server gave, if the catalogue has one. */
export const lookUp = (id: string, args?: Record<string, Value>) =>
  current.hasMessage(id) ? format(current, id, args) : undefined;

export const has = (id: string): id is LabelId => current.hasMessage(id);

/** As `t`, where an argument may be an element, such as a link. */
export function rich<Id extends MessageId>(
  id: Id,
  ...[args = {}]: Given<Id, Value | ComponentChildren>
): ComponentChildren {
  const given: Record<string, unknown> = args;
  const isElement = (value: unknown) => typeof value === "object" && !(value instanceof Date);
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    isElement(value) ? `\0${name}\0` : value,
  ]);
  return format(current, id, Object.fromEntries(marked) as Record<string, Value>)
    .split("\0")
    .map((part, index) => (index % 2 ? (given[part] as ComponentChildren) : part));
}
