/** A teacher and three children, in three languages, through a lesson and its homework. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { cell, drag, holds, tap } from "./board";
import { answer, audit, button, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

/** The knight is pinned, and either rook mates. */
const PGN = `[ChapterName "♜"]\n[FEN "6k1/b4ppp/8/8/3N4/8/6PP/2R1R1K1 w - - 0 1"]\n\n*\n`;

/** The knight, its square, "pinned", the bishop and its square. */
const PINNED_IN_ARABIC = /الحصان.*d4.*مثب.*الفيل.*a7/;

const stands = (page: Page, piece: string, square: string) =>
  page.locator(`.chessboard [data-piece="${piece}"][data-square="${square}"]`).waitFor();

/** Fails if a word in Latin letters is shown or spoken, but for names and notation. */
async function hasNoEnglish(page: Page) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label], [placeholder]")].map(
      (one) => one.getAttribute("aria-label") ?? one.getAttribute("placeholder"),
    );
    return [document.title, document.body.innerText, ...labels].join(" ");
  });
  assert.deepEqual(text.replace(/Plyboard|PGN|FEN/g, "").match(/[a-z]{4,}/gi), null);
}

async function chooseGerman(page: Page) {
  await button(page, "Language").click();
  await answer(page, "Deutsch");
}

test("a lesson and its homework go on across restarts, in each child's language", async () => {
  const day = await stage.signUp("Ms Day");
  const pupils = await Promise.all(["Ann", "ليلى", "Leo"].map((name) => stage.signUp(name)));
  await stage.admin("role", day.id, "host");
  const group = await stage.api<{ id: string }>("/groups", { name: "4B" }, day);
  await stage.api(`/groups/${group.id}/members`, { players: pupils.map(({ id }) => id) }, day);
  const [teacher, ann, layla, leo] = await Promise.all([
    stage.visit("/studies", day),
    stage.visit("/", pupils[0], PHONE),
    stage.visit("/", pupils[1], { ...PHONE, locale: "ar-EG" }),
    stage.visit("/", pupils[2], PHONE),
  ]);
  const everyone = (step: (page: Page) => Promise<unknown>) =>
    Promise.all([ann, layla, leo].map(step));
  // As after an upgrade of the server, the catalogue that this page knows is gone.
  await leo.route("**/de-*.ftl", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([leo.waitForEvent("load"), chooseGerman(leo)]);
  await sees(leo, "Hallo");
  await layla.locator('html[lang="ar"][dir="rtl"] .offers').waitFor();
  await hasNoEnglish(layla);

  const file = { name: "4B.pgn", mimeType: "text/plain", buffer: Buffer.from(PGN) };
  await teacher.locator("input[type=file]").setInputFiles(file);
  await button(teacher, "Follow me").click();
  await everyone((page) => stands(page, "wn", "d4"));
  const study = new URL(teacher.url()).pathname;

  // What the teacher does while the server is away reaches the study and the class.
  await stage.stop("SIGKILL");
  await cell(teacher, "g8").click({ button: "right" });
  await stage.start();
  await everyone((page) => page.locator(".shapes [data-color]").waitFor({ state: "attached" }));
  await drag(teacher, "e1e8");
  await everyone((page) => stands(page, "wr", "e8"));
  await teacher.keyboard.press("Home");
  await everyone((page) => stands(page, "wr", "e1"));

  await button(teacher, "Everyone play this").click();
  await teacher.getByRole("radio", { name: "Computer" }).check();
  await answer(teacher, "Start the games");
  await everyone((page) => page.waitForURL(/\/g\//).then(() => stands(page, "wn", "d4")));
  await tap(layla, "d4f5");
  await sees(layla, PINNED_IN_ARABIC);
  await teacher.getByRole("button", { name: /ليلى/ }).click();
  await teacher.locator('dialog [data-piece][data-square="e1"]').waitFor();
  await drag(teacher, "e1e8");
  await answer(teacher, "Send the hint to ليلى");
  await layla.locator(".teacher-hint p").waitFor();
  await layla.locator(".shapes [data-color]").waitFor({ state: "attached" });
  await hasNoEnglish(layla);
  await audit(layla);
  const [a1, h1] = await Promise.all(["a1", "h1"].map((at) => cell(layla, at).boundingBox()));
  assert.ok(a1 && h1 && a1.x < h1.x, "the board is mirrored");
  assert.equal(await ann.locator(".teacher-hint p, .shapes [data-color]").count(), 0);
  await tap(layla, "e1e8");
  await sees(layla, "كش مات");
  await teacher.keyboard.press("Escape");
  await button(teacher, "End the lesson").click();
  await answer(teacher, "End the games");

  await teacher.goto(study);
  await button(teacher, "Study").click();
  await answer(teacher, "Give as homework");
  await button(teacher, "Give 1 exercise").click();
  await sees(teacher, "Finished: 0 of 3");
  await everyone(async (page) => {
    await page.goto("/");
    await page.locator('main a[href^="/homework/"]').first().click();
    await stands(page, "wn", "d4");
  });
  await tap(ann, "c1c8");
  await sees(ann, "Solved. Well done!");
  await tap(layla, "d4f5");
  await sees(layla, PINNED_IN_ARABIC);
  await hasNoEnglish(layla);
  await audit(layla);
  await tap(leo, "h2h3");
  await teacher.getByRole("cell", { name: "Started (1 wrong move)" }).waitFor();

  await stage.stop("SIGKILL");
  await stage.start();
  await holds(leo, "h2, weißer Bauer");
  await tap(leo, "e1e8");
  await teacher.getByRole("cell", { name: "Solved after tries" }).waitFor();
  await sees(teacher, "Finished: 2 of 3");
  for (const name of ["Solved at once", "Not yet"])
    assert.equal(await teacher.getByRole("cell", { name }).count(), 1);
  await audit(teacher);
  await teacher.getByRole("link", { name: "A sheet for each child" }).click();
  await teacher.locator('.paper [lang="de"]').getByText("Leo").waitFor();
});
