/** In Arabic the page is mirrored, but boards, notation and numbers are not. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Locator } from "playwright-core";
import { cell, drag } from "./board";
import { audit, button, Stage } from "./stage";

const ARABIC = { locale: "ar" };

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const host = await stage.signUp("هدى");
await stage.admin("role", host.id, "host");

/** The Latin letters, digits and signs of an element, as they are drawn from left to right. */
const drawn = (part: Locator) =>
  part.evaluate((element) => {
    const signs: [number, string][] = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: sign, index } of (node.textContent ?? "").matchAll(/[\w+?!½–]/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        signs.push([range.getBoundingClientRect().x, sign]);
      }
    }
    return signs
      .sort(([a], [b]) => a - b)
      .map(([, sign]) => sign)
      .join("");
  });

test("a clock and points read as usual, and each score stands beside its player", async () => {
  const settings = { name: "الشتاء", rounds: 2, options: { clock: "180+2" } };
  const { id } = await stage.api<{ id: string }>("/tournaments", settings, host);
  const post = (tail: string, body: object) => stage.api(`/tournaments/${id}/${tail}`, body, host);
  await post("entrants", { entrants: ["Ann", "Bob", "Cy"].map((name) => ({ name })) });
  for (const [index, result] of ["1-0", "1/2-1/2"].entries()) {
    await post("rounds", { round: index + 1 });
    await post("results", { round: index + 1, board: 1, result });
  }
  const page = await stage.visit(`/t/${id}/print/standings`, host, ARABIC);
  assert.equal(await drawn(page.locator("td.points").first()), "1½");
  assert.match(await drawn(page.getByText("3+2")), /3\+2/);

  await page.goto(`/t/${id}?tab=boards`);
  await page.getByRole("combobox").selectOption({ index: 1 });
  const row = page.getByRole("listitem").filter({ hasText: "1–0" });
  assert.match(await drawn(row), /^Bob0–1Ann/);
  await audit(page);
});

test("the board, its keys and the signs of moves keep their direction", async () => {
  const page = await stage.visit("/analysis", host, ARABIC);
  await page.locator('[data-piece][data-square="g1"]').waitFor();
  const [a1, h1] = await Promise.all(["a1", "h1"].map((at) => cell(page, at).boundingBox()));
  assert.ok(a1 && h1 && a1.x < h1.x);
  await drag(page, "g1f3");
  const dubious = page.getByRole("button", { name: "نقلة مشكوك فيها" });
  await dubious.click();
  assert.equal(await drawn(dubious), "?!");
  assert.equal(await drawn(page.locator(".tree button")), "1Nf3?!");
  await page.keyboard.press("ArrowLeft");
  await page.locator('[data-piece][data-square="g1"]').waitFor();
  await audit(page);
});

test("the server takes a name that the page makes of a message", async () => {
  const { id } = await stage.api<{ id: string }>("/studies", { name: "Forks", pgn: "1. e4" }, host);
  const page = await stage.visit(`/studies/${id}`, host, ARABIC);
  await button(page, "دراسة").click();
  await button(page, "حفظ نسخة").click();
  await page.getByRole("heading", { name: "نسخة من Forks" }).waitFor();
});
