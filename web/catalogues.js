// Checks the catalogues in locales/ against the English one and against the source, and writes
// src/i18n/ids.d.ts, through which tsc checks each use of a message: node catalogues.js [LANGUAGE...]
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { parse, Visitor } from "@fluent/syntax";

const here = dirname(fileURLToPath(import.meta.url));
const locales = join(here, "locales");
const faults = [];

/** What one message or term refers to. */
class Uses extends Visitor {
  variables = new Set();
  references = new Set();
  plurals = [];

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  visitSelectExpression(node) {
    const keys = node.variants.map(({ key }) => key.name);
    if (keys.includes("one") && keys.includes("other")) this.plurals.push(keys);
    this.genericVisit(node);
  }
}

function readCatalogue(language) {
  const entries = new Map();
  for (const name of readdirSync(join(locales, language))) {
    const text = readFileSync(join(locales, language, name), "utf8");
    for (const entry of parse(text, { withSpans: true }).body) {
      const line = text.slice(0, (entry.id ?? entry).span.start).split("\n").length;
      const place = `locales/${language}/${name}:${line}`;
      if (entry.type === "Junk") faults.push(`${place}: ${entry.annotations[0].message}`);
      if (!entry.id) continue;
      const id = entry.type === "Term" ? `-${entry.id.name}` : entry.id.name;
      if (entries.has(id)) faults.push(`${place}: ${id} is also at ${entries.get(id).place}`);
      const uses = new Uses();
      uses.visit(entry);
      entries.set(id, { ...uses, place, name });
    }
  }
  for (const [id, { place, references }] of entries)
    for (const other of references)
      if (!entries.has(other)) faults.push(`${place}: ${id} refers to ${other}, which is missing`);
  return entries;
}

/** A message shares its arguments with the messages that it refers to, but not with terms. */
function argumentsOf(catalogue, id, seen = new Set()) {
  const entry = catalogue.get(id);
  if (!entry || id.startsWith("-") || seen.has(id)) return [];
  seen.add(id);
  const inherited = [...entry.references].flatMap((other) => argumentsOf(catalogue, other, seen));
  return [...new Set([...entry.variables, ...inherited])].sort();
}

const referredTo = (catalogue) =>
  new Set([...catalogue.values()].flatMap(({ references }) => [...references]));

const sourcesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourcesIn(path);
    return /(?<!\.d)\.tsx?$/.test(path) ? [readFileSync(path, "utf8")] : [];
  });

/** The English messages that the page asks for: by a whole id, or by a template that starts one. */
function usedByPage(english) {
  const source = sourcesIn(join(here, "src")).join("\n");
  const starts = [...source.matchAll(/`([a-z][a-z0-9-]*-)\$\{/g)].map(([, start]) => start);
  const isUsed = (id) => source.includes(`"${id}"`) || starts.some((one) => id.startsWith(one));
  const used = new Set([...english.keys()].filter(isUsed));
  const parts = referredTo(english);
  for (const [id, { place }] of english)
    if (!used.has(id) && !parts.has(id)) faults.push(`${place}: nothing uses ${id}`);
  return used;
}

/** The plural forms that whole numbers up to a thousand take. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count + 1)))];
}

function checkTranslation(language, english, used) {
  const catalogue = readCatalogue(language);
  for (const id of used) {
    const entry = catalogue.get(id);
    if (!entry) {
      faults.push(`locales/${language}/${english.get(id).name}: ${id} is missing`);
      continue;
    }
    const [wanted, found] = [english, catalogue].map((one) => argumentsOf(one, id).join(", "));
    if (wanted !== found)
      faults.push(`${entry.place}: ${id} uses the arguments (${found}), and not (${wanted})`);
  }
  const [parts, forms] = [referredTo(catalogue), pluralForms(language)];
  for (const [id, { place, plurals }] of catalogue) {
    if (!used.has(id) && !parts.has(id)) faults.push(`${place}: nothing uses ${id}`);
    for (const form of forms)
      if (plurals.some((keys) => !keys.includes(form)))
        faults.push(`${place}: ${id} lacks the plural form [${form}]`);
  }
}

function writeTypes(english) {
  const rows = [...english.keys()]
    .filter((id) => !id.startsWith("-"))
    .map((id) => {
      const names = argumentsOf(english, id).map((name) => `"${name}"`);
      return `  "${id}": ${names.join(" | ") || "never"};\n`;
    });
  const heading = "/** Written by catalogues.js: the arguments of each message. */\n";
  writeFileSync(
    join(here, "src/i18n/ids.d.ts"),
    `${heading}export interface Messages {\n${rows.join("")}}\n`,
  );
}

const english = readCatalogue("en");
writeTypes(english);
const used = usedByPage(english);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(locales);
for (const language of chosen) if (language !== "en") checkTranslation(language, english, used);

for (const fault of faults) process.stderr.write(`${fault}\n`);
process.exitCode = faults.length ? 1 : 0;
