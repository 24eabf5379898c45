/** A teacher's board on the children's screens, their games, and a hint. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { cell, drag, holds, tap } from "./board";
import { answer, audit, button, gone, inView, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const shapes = (page: Page) => page.locator(".chessboard .shapes [data-color]");
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

test("a class follows the teacher, plays, gets a hint and is called back", async () => {
  const [day, ann, bob] = [
    await stage.signUp("Ms Day"),
    await stage.signUp("Annika"),
    await stage.signUp("Bob"),
  ];
  await stage.admin("role", day.id, "host");
  const { id } = await stage.api<{ id: string }>("/groups", { name: "Class 4" }, day);
  await stage.api(`/groups/${id}/members`, { players: [ann.id, bob.id] }, day);
  const small = { ...PHONE, viewport: { width: 360, height: 640 } };
  const [teacher, child] = await Promise.all([
    stage.visit(`/groups/${id}/lesson`, day),
    stage.visit("/", ann, small),
  ]);

  // A change that is lost on its way is sent again, and only the latest counts.
  await button(teacher, "Follow me").click();
  await holds(child, "e2, white pawn");
  await teacher.route("**/presentation", (route) => route.abort());
  await drag(teacher, "e2e4");
  await sees(teacher, "The group has not got this position yet");
  await drag(teacher, "e7e5");
  await holds(teacher, "e5, black pawn");
  await teacher.unroute("**/presentation");
  await holds(child, "e5, black pawn");
  await audit(child);

  // A child who leaves stays away, also after a reload, and can come back.
  await follow(child, "Leave the lesson");
  await Promise.all([child.reload(), teacher.reload()]);
  await sees(teacher, "Class 4 sees your board.");
  await cell(teacher, "d4").click({ button: "right" });
  await follow(child, "Look");
  await shapes(child).waitFor({ state: "attached" });

  await button(teacher, "Everyone play this").click();
  await teacher.getByRole("radio", { name: "Computer" }).check();
  await answer(teacher, "Start the games");
  await sees(child, "Your turn");

  const late = await stage.visit("/", bob);
  await button(teacher, "Add latecomers").click();
  await sees(late, "Your turn");
  await teacher.getByRole("button", { name: /Annika/ }).click();
  await teacher.locator('dialog [data-piece][data-square="g1"]').waitFor();
  await drag(teacher, "g1f3");
  await teacher.getByLabel("Words (optional)").fill("Attack <e5>");
  await audit(teacher);
  await answer(teacher, "Send the hint to Annika");
  await sees(child, "Attack <e5>");
  await child.reload();
  await sees(child, "Your teacher says: Attack <e5>");
  await inView(child.locator(".teacher-hint"), cell(child, "g1"));
  await child.locator(".teacher-hint").getByRole("button", { name: "Close" }).tap();
  await gone(child, "Attack <e5>");
  assert.deepEqual([await shapes(child).count(), await shapes(late).count()], [1, 0]);
  await tap(child, "g1f3");
  await shapes(child).waitFor({ state: "detached" });
  await child.locator("[data-announcer]").getByText("Black:").waitFor();
  await button(child, "Take back").click();
  await holds(child, "g1, white knight");
  assert.equal(await shapes(child).count(), 0);
  await cell(child, "f3").scrollIntoViewIfNeeded();
  await tap(child, "g1f3");
  await holds(child, "f3, white knight");
  const played = child.url();

  // A running game keeps its screen.
  const position = { variant: "crazyhouse", fen: "8/8/8/4k3/8/8/8/4K3[R] w - - 0 1" };
  await stage.api(`/groups/${id}/lesson/presentation`, { key: "k", start: true, position }, day);
  await sees(late, "Your teacher is showing a board.");
  assert.match(late.url(), /\/g\//);

  await button(teacher, "Call everyone back").click();
  await answer(teacher, "End the games");
  await Promise.all([holds(child, "e5, black king"), holds(late, "e5, black king")]);
  await audit(teacher);
  await button(teacher, "End the lesson").click();
  await sees(child, "No lesson just now");

  // A game's position goes to the group, and a study's leads back to its chapter.
  await teacher.goto(played);
  await follow(teacher, "Use this position");
  await holds(teacher, "f3, white knight");
  await button(teacher, "Everyone play this").waitFor();
  const pgn = "1. e4 *\n\n1. d4 *";
  const study = await stage.api<{ id: string }>("/studies", { name: "First moves", pgn }, day);
  await teacher.goto(`/studies/${study.id}`);
  await button(teacher, "2 Chapter 2").click();
  await sees(teacher, "d4");
  assert.equal(await teacher.getByRole("switch").isChecked(), false);
  const chapter = teacher.url();
  await button(teacher, "Everyone play this").click();
  await answer(teacher, "Start the games");
  await button(teacher, "Call everyone back").waitFor();
  await button(teacher, "Follow me").click();
  await sees(teacher, "Class 4 sees your board.");
  assert.equal(teacher.url(), chapter);
});

test("a shared tablet keeps a child through a lesson, and then forgets their language", async () => {
  const [fox, kim] = [await stage.signUp("Mr Fox"), await stage.signUp("Kim")];
  await stage.admin("role", fox.id, "host");
  const { id } = await stage.api<{ id: string }>("/groups", { name: "Class 5" }, fox);
  await stage.api(`/groups/${id}/members`, { players: [kim.id] }, fox);
  const position = { fen: "8/8/8/4k3/8/8/8/R3K3 w - - 0 1" };
  await stage.api(`/groups/${id}/lesson/presentation`, { key: "k", start: true, position }, fox);

  // Without the code that follows lessons, a child would never be called.
  const own = await stage.visit("/about", kim);
  await own.route(/LessonBar/, (route) => route.abort());
  await own.goto("/");
  await sees(own, "could not be loaded");
  await own.unroute(/LessonBar/);
  await button(own, "Try again").click();
  await holds(own, "a1, white rook");
  await own.close();

  const tablet = await stage.visit("/", undefined, PHONE);
  const speaks = (code: string) => tablet.locator(`html[lang="${code}"]`).waitFor();
  await tablet.clock.install();
  await tablet.reload();
  await tablet.route(/ar-\w+\.ftl/, (route) => route.abort(), { times: 1 });
  await button(tablet, "Language").tap();
  await button(tablet, "العربية").tap();
  await sees(tablet, "Loading…");
  await tablet.clock.runFor(2000);
  await speaks("ar");
  await tablet.evaluate((code) => (location.hash = `code=${code}`), kim.code ?? "");
  await tablet.waitForURL(/lesson/);
  await tablet.locator(".refusal button").first().tap();
  await stage.api(`/groups/${id}/lesson/rounds`, { options: position }, fox);
  await tablet.locator(".move-box").waitFor();
  const wait = async (minutes: number) => {
    for (let gone = 0; gone < minutes; gone += 5) await tablet.clock.fastForward("05:00");
  };
  await wait(15);
  assert.equal(await tablet.locator(".who").innerText(), "Kim");
  assert.equal((await stage.api<{ language: string }>("/me", undefined, kim)).language, "ar");
  await wait(60);
  await speaks("en");
  assert.equal(await tablet.locator("[data-announcer]").textContent(), "");
});
