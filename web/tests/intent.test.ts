/** The page does what the player meant, whatever happened meanwhile. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { cell, drag, holds, reaches, tap, type } from "./board";
import { routeOf } from "./server";
import { answer, audit, button, gone, inView, PHONE, sees, SMALL_PHONE, Stage } from "./stage";

const stage = await Stage.open();
const [ann, bob] = [await stage.signUp("Ann"), await stage.signUp("Bob")];
afterEach(() => stage.clear());
after(() => stage.close());

const gameAt = (path: string) =>
  stage.api<{ status: string; ply: number; state: { out: boolean[] } }>(routeOf(path));

test("Abort closes when the game can no longer be aborted", async () => {
  const path = await stage.game("chess", {}, ann, bob);
  await stage.play(path, "e4", ann);
  const page = await stage.visit(path, ann);
  await button(page, "Abort").click();
  await sees(page, "Abort?");
  await stage.play(path, "e5", bob);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Resign").click();
  await stage.play(path, "Nf3", ann);
  await reaches(page, "Nf3");
  await answer(page, "Resign");
  await sees(page, "Ann resigned");
});

test("on a shared tablet the one who is chosen leaves, in the first round too", async () => {
  const seats = ["Kit", "Lou", "Max"].map((label) => ({ me: true, label }));
  const request = { game: "snakes", options: { players: 3 }, seats, absence: 60, idle: true };
  const path = await stage.gameOf(request, ann);
  const page = await stage.visit(path, ann);
  await button(page, "Leave").click();
  await audit(page);
  await stage.act(path, ann, { action: "roll" });
  await sees(page, "Kit rolls");
  await answer(page, "Kit leaves");
  await sees(page, /^out$/);
  const { status, state } = await gameAt(path);
  assert.deepEqual([status, state.out], ["active", [true, false, false]]);
});

test("a premove does not survive a takeback", async () => {
  const path = await stage.game("chess", {}, ann, bob);
  await stage.play(path, "e4 e5 Nf3", ann, bob);
  const page = await stage.visit(path, ann);
  await reaches(page, "Nf3");
  await button(page, "Take back").click();
  await sees(page, "Takeback requested");
  await drag(page, "f1c4");
  await page.locator(".planned").first().waitFor();
  await stage.act(path, bob, { action: "accept_takeback" });
  await sees(page, /^Your turn$/);
  await drag(page, "d2d4");
  await reaches(page, "d4");
  await holds(page, "f1, white bishop");
});

test("a typed move, a tapped recapture and Chess960 castling become premoves", async () => {
  let path = await stage.game("chess", {}, ann, bob);
  await stage.play(path, "e4", ann);
  const page = await stage.visit(path, ann, PHONE);
  await type(page, "Nc3");
  await sees(page, "Premove: Nc3");
  await stage.play(path, "d5", bob);
  await reaches(page, "Nc3");

  // Nothing can take on d2, so this second tap picks up the other piece.
  await tap(page, "d1d2");
  await cell(page, "d2").and(page.locator('[aria-selected="true"]')).waitFor();
  await tap(page, "c3e4");
  await stage.play(path, "dxe4", bob);
  await reaches(page, "Nxe4");

  const fen = "1k5r/p7/8/8/8/8/P7/1K5R b Hh - 0 1";
  for (const gesture of ["b1h1", "b1g1"]) {
    path = await stage.game("chess", { variant: "chess960", fen }, bob, ann);
    await page.goto(path);
    await sees(page, "Bob to move");
    await tap(page, gesture);
    await page.locator(".planned").first().waitFor();
    await stage.play(path, "a6", bob);
    await reaches(page, "O-O");
  }
});

test("with reduced motion, a double tap rolls once", async () => {
  const path = await stage.game("snakes", { dice: "script:2", enter_on: 0 }, ann, ann);
  const page = await stage.visit("/about", ann);
  await page.clock.install();
  await page.goto(path);
  const die = page.locator(".roll");
  await sees(page, "Ann, roll!");
  await page.clock.pauseAt(Date.now() + 1000);
  await die.dispatchEvent("click");
  await sees(page, "Ann rolls 2");
  await page.clock.runFor(300);
  await die.dispatchEvent("click");
  await page.clock.resume();
  await sees(page, "Blue, roll!");
  assert.equal((await gameAt(path)).ply, 1);
});

test("on a small phone, two offers and a challenge leave the board and the clocks in view", async () => {
  const long = await stage.signUp("Maximiliana Featherstonehaugh");
  const path = await stage.game("chess", { clock: "600+0" }, ann, long);
  await stage.play(path, "e4 e5", ann, long);
  const page = await stage.visit(path, ann, SMALL_PHONE);
  await reaches(page, "e5");
  for (const action of ["offer_draw", "offer_takeback"]) await stage.act(path, long, { action });
  await stage.api("/games", { game: "chess", invite: ann.id }, bob);
  await button(page, "Bob challenges you").waitFor();
  await inView(
    page.getByRole("group", { name: "offers a draw" }),
    page.getByRole("group", { name: "asks to take back a move" }),
    page.locator(".chessboard"),
    ...(await page.getByRole("timer").all()),
  );
  await audit(page);
  await stage.act(path, ann, { action: "decline_draw" });
  await stage.act(path, ann, { action: "decline_takeback" });
  await button(page, "Bob challenges you").click();
  await page.getByRole("region", { name: "Challenge" }).getByText("Decline").click();
  await gone(page, "Bob challenges you");
});

test("an offer that appears under a finger does not take the tap", async () => {
  const path = await stage.game("chess", {}, ann, bob);
  await stage.play(path, "e4 e5", ann, bob);
  const page = await stage.visit("/about", ann);
  await page.clock.install();
  await page.goto(path);
  await reaches(page, "e5");
  await page.clock.pauseAt(Date.now() + 1000);
  await stage.act(path, bob, { action: "offer_draw" });
  assert.ok(await button(page, "Accept").isDisabled());
  await page.clock.resume();
  await button(page, "Accept").click();
  await sees(page, "By agreement");
});

test("the board stays in view with its pockets or its die, upright and on its side", async () => {
  const house = await stage.game("chess", { variant: "crazyhouse", clock: "600+0" }, ann, bob);
  const snakes = await stage.game("snakes", { players: 4, dice: "2d6" }, ann, ann, ann, bob);
  await stage.play(house, "e4 e5", ann, bob);
  await stage.act(house, bob, { action: "offer_draw" });
  const page = await stage.visit(house, ann, SMALL_PHONE);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [740, 360],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.goto(house);
    await sees(page, /^Your turn$/);
    const parts = await page.locator(".chessboard, .pocket, .clock, .question").all();
    assert.equal(parts.length, 6);
    await inView(...parts);
    await page.goto(snakes);
    await inView(page.locator(".snakes-board"), page.locator(".roll"));
  }
});

test("set-up shows house rules and their traps, and messages are in plain words", async () => {
  const page = await stage.visit("/", ann);
  const setUp = () => button(page, "On this device").last().click();
  await setUp();
  await page.getByText("House rules").click();
  await page.getByLabel("Two dice").check();
  // Two dice never show 1, so no roll finishes exactly from 99.
  await sees(page, "stuck on square 99");
  await page.getByLabel("Bounce back").check();
  await gone(page, "stuck on square");
  await page.reload();
  await setUp();
  await sees(page, "House rules: Two dice. Too high a roll bounces back.");

  await page.reload();
  await button(page, "On this device").first().click();
  await button(page, "Set up a position").click();
  await button(page, "Clear").click();
  await sees(page, /^White has no king\.$/);

  await page.goto(await stage.game("snakes", { dice: "script:3,6", enter_on: 6 }, ann, bob));
  await page.locator(".roll.ready").click();
  await sees(page, "Ann rolls 3 and cannot move.");
  await page.goto("/anaylsis");
  await sees(page, "No such page");
});
