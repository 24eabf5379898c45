/** The checks that keep the page's text in its catalogues, and the catalogues whole. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Linter, type Rule } from "eslint";

/** This runs from web/node_modules/.tests. */
const web = fileURLToPath(new URL("../..", import.meta.url));

function faultsOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(web, "node_modules/.tests/catalogues-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  copyFileSync(join(web, "catalogues.js"), join(folder, "check.mjs"));
  const { status, stderr } = spawnSync(process.execPath, [join(folder, "check.mjs")]);
  rmSync(folder, { recursive: true });
  return [status, ...stderr.toString().split("\n").filter(Boolean)];
}

test("a translation must have each message, with its arguments and its plural forms", () => {
  const moves = (...forms: string[]) =>
    `moves = { $count ->\n${forms.map((form) => `  [${form}] a\n`).join("")} *[other] b\n}\n`;
  const english = {
    "src/i18n/use.ts": 't("hello"); t("moves");',
    "locales/en/a.ftl": `hello = Hello, { $name }\n${moves("one")}`,
  };
  const ukrainian = (text: string) => faultsOf({ ...english, "locales/uk/a.ftl": text });
  assert.deepEqual(ukrainian(`hello = { $name }!\n${moves("one", "few", "many")}`), [0]);
  assert.deepEqual(ukrainian(`${moves("one", "few")}old = x\n`), [
    1,
    "locales/uk/a.ftl: hello is missing",
    "locales/uk/a.ftl:1: moves lacks the plural form [many]",
    "locales/uk/a.ftl:6: nothing uses old",
  ]);
  assert.deepEqual(ukrainian(`hello = { $nom }\n${moves("one", "few", "many")}`), [
    1,
    "locales/uk/a.ftl:1: hello uses the arguments (nom), and not (name)",
  ]);
});

test("text outside the catalogue is refused", async () => {
  const rule = (await import(join(web, "no-loose-text.js"))) as { default: Rule.RuleModule };
  const refused = (code: string) =>
    new Linter()
      .verify(code, {
        languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
        plugins: { page: { rules: { text: rule.default } } },
        rules: { "page/text": "error" },
      })
      .map(({ messageId }) => messageId);
  for (const code of [
    "<p>away</p>",
    '<p>{won ? "won" : t(id)}</p>',
    '<a title="more" />',
    "toast(`${name} left`)",
    'new Error("type your name")',
    'const WAYS = ["Resign"]',
  ])
    assert.deepEqual(refused(`() => { ${code} }`), ["loose"], code);
  assert.deepEqual(refused('const title = t("about")'), ["early"]);
  assert.deepEqual(
    refused('() => <p class="card narrow">{t("about")} · <code>e4 e5</code></p>'),
    [],
  );
});
