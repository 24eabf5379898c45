/** In every language, the header and the tightest rows of buttons fit narrow windows. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { Stage } from "./stage";

/** This runs from web/node_modules/.tests. */
const LANGUAGES = readdirSync(new URL("../../locales", import.meta.url));
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 720, height: 500 },
  { width: 900, height: 700 },
  { width: 1000, height: 700 },
];

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const host = await stage.signUp("Ms Day");
await stage.admin("role", host.id, "host");

test("no language makes the page, its header or a row of tools overflow", async () => {
  const found: string[] = [];
  for (const locale of LANGUAGES) {
    const page = await stage.visit("/analysis", host, { locale });
    const measure = async (row: string) => {
      await page.locator(row).waitFor();
      await page.locator('.masthead [href="/host"]').waitFor({ state: "attached" });
      for (const size of WINDOWS) {
        await page.setViewportSize(size);
        const wide = await page
          .locator(`html, .masthead, ${row}`)
          .evaluateAll((parts) =>
            parts
              .filter((part) => part.scrollWidth > part.clientWidth)
              .map((part) => part.getAttribute("class") ?? part.tagName),
          );
        found.push(...wide.map((part) => `${locale} at ${size.width}: ${part}`));
      }
    };
    await measure(".toolbar");
    await page.goto("/editor");
    await measure(".actions");
    await page.close();
  }
  assert.deepEqual(found, []);
});
