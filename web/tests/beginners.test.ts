import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { holds, tap, type } from "./board";
import { audit, button, inView, PHONE, sees, SMALL_PHONE, Stage } from "./stage";

const stage = await Stage.open();
const [kit, lou] = [await stage.signUp("Kit"), await stage.signUp("Lou")];
afterEach(() => stage.clear());
after(() => stage.close());

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

test("a beginner's game starts with one tap, and says its aim and its end", async () => {
  const page = await stage.visit("/", kit, SHORT_PHONE);
  const offer = (name: string) => page.getByRole("region", { name, exact: true });
  await offer("Pawn race").waitFor();
  await audit(page);
  await offer("Queen against pawns").getByRole("button", { name: "With the computer" }).tap();
  await sees(page, /^Your turn$/);
  await inView(page.getByText("The queen wins by stopping every pawn."));
  await tap(page, "d8d7");
  await holds(page, "d7, black queen");

  await page.goBack();
  await offer("King and rook against king").getByRole("radio", { name: "Lone king" }).check();
  await offer("King and rook against king").getByRole("button", { name: "With a friend" }).tap();
  const rook = new URL(await page.getByLabel("Link to this game").inputValue()).pathname;
  await stage.api(`/games/${rook.slice(3)}/join`, {}, lou);
  await stage.act(rook, lou, { action: "move", move: "Ra4" });
  await sees(page, "The lone king draws by holding out.");
  await holds(page, "a4, white rook");
  await type(page, "Kd5");
  await holds(page, "d5, black king");
  await stage.act(rook, lou, { action: "move", move: "Rd4" });
  await holds(page, "d4, white rook");
  await type(page, "Kxd4");
  await sees(page, "The rook was captured");

  const endings = [
    ["pawnRace", "a4 b5 axb5 h5 b6 h4 b7 h3 b8=Q", "A pawn reached the far side"],
    ["queenAgainstPawns", "a3 Qd3 cxd3", "The queen was captured"],
    [
      "queenAgainstPawns",
      "a3 Qxd2 a4 Qxc2 a5 Qxb2 a6 Qxe2 h3 Qxa6 h4 Qf6 h5 Qxf2 g3 Qxg3 h6 Qg6 h7 Qxh7",
      "Every pawn was captured",
    ],
    [
      "queenAgainstPawns",
      "a3 Qxd2 a4 Qxc2 a5 Qxb2 a6 Qxe2 h3 Qxa6 h4 Qf6 h5 Qxf2 g3 Qxg3 h6 Qg8 h7 Qh8",
      "The other side has no move left",
    ],
  ] as const;
  for (const [variant, moves, words] of endings) {
    const path = await stage.game("chess", { variant }, kit, kit);
    for (const move of moves.split(" ")) await stage.act(path, kit, { action: "move", move });
    await page.goto(path);
    await sees(page, words);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    const heard = page.locator("[data-announcer] p");
    await heard.nth(1).waitFor();
    assert.doesNotMatch(await heard.last().innerText(), /checkmate/);
  }
});

test("the analysis board says checkmate only of a checkmate", async () => {
  const cases = [
    ["kingOfTheHill", "7k/8/8/8/8/4K3/8/8 w - - 0 1", "Ke4", /^king e4$/],
    ["kingOfTheHill", "7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8", /^rook a8, checkmate$/],
  ] as const;
  const page = await stage.visit("/", kit);
  for (const [variant, fen, move, words] of cases) {
    await page.goto(`/analysis?${new URLSearchParams({ variant, fen }).toString()}`);
    const heard = page.locator("[data-announcer] p").filter({ hasText: words });
    await type(page, move);
    await heard.waitFor();
    await page.getByRole("button", { name: "Previous move" }).click();
    await page.getByRole("button", { name: "Next move" }).click();
    await heard.nth(1).waitFor();
  }
});

const tapSquare = async (page: Page, square: number) => {
  const box = await page
    .locator(".numbers text")
    .nth(square - 1)
    .boundingBox();
  assert.ok(box);
  await page.touchscreen.tap(box.x + box.width, box.y + box.height);
};

test("two children count their rolls, by touch and by keys, and print the board", async () => {
  const board = "size 9\nladder 2 7\nmiss 3 1";
  const options = { board, dice: "script:2,3,4,1", finish: "bounce" };
  const page = await stage.visit(await stage.game("snakes", options, kit, kit), kit, SMALL_PHONE);
  const die = page.locator('.roll[aria-disabled="false"]');
  const standings = () => page.locator(".racers b").allTextContents();
  await page.getByLabel("Count the squares myself").check();
  await die.tap();
  await sees(page, "Kit rolls 2. Count from the start");
  await inView(page.locator(".snakes-board"), page.locator(".story"));
  await tapSquare(page, 7);
  await sees(page, "Not 7. Count 2 again.");
  await audit(page);
  await page.reload();
  await sees(page, "Kit rolls 2. Count from the start");
  assert.deepEqual(await standings(), ["start", "start"]);
  await tapSquare(page, 2);
  await sees(page, "Kit rolls 2, goes to 2 and climbs a ladder to 7.");

  await die.press("Enter");
  await sees(page, "Blue rolls 3. Count from the start");
  assert.doesNotMatch(await page.locator("main").innerText(), /miss/);
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await sees(page, "misses 1 turn");

  // From 7, a roll of 4 goes to 9 and comes back to 7.
  await die.waitFor();
  await page.keyboard.press("Enter");
  await sees(page, /Count on from 7.* turn round/);
  for (const square of [9, 8]) await tapSquare(page, square);
  await button(page, "Show me").tap();
  await sees(page, "bounces back to 7");

  await page.getByText("Past rolls").tap();
  await page.locator(".past-rolls li").first().waitFor();
  const past = await page.locator(".past-rolls li").allInnerTexts();
  assert.deepEqual(
    past.map((line) => /\w+ rolls \d/.exec(line)?.[0]),
    ["Kit rolls 4", "Blue rolls 3", "Kit rolls 2"],
  );

  const pages = async (format: string, landscape = false) =>
    (await page.pdf({ format, landscape })).toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;
  await page.getByRole("link", { name: "Print the board" }).tap();
  await sees(page, "Miss a turn");
  await audit(page);
  assert.deepEqual([await pages("Letter"), await pages("A4", true)], [1, 1]);
  await page.goto("/editor/print");
  await page.getByRole("img", { name: "A board of 100 squares." }).waitFor();
  assert.equal(await pages("A4"), 1);
});

test("a tournament's first roll shows its whole countdown and the die, and is not counted", async () => {
  await stage.admin("role", lou.id, "host");
  const settings = { name: "Cup", game: "snakes", rounds: 1, no_show: 300, seeding: "entry" };
  const { id } = await stage.api<{ id: string }>("/tournaments", settings, lou);
  const entrants = [{ player: kit.id }, { player: lou.id }];
  await stage.api(`/tournaments/${id}/entrants`, { entrants }, lou);
  await stage.api(`/tournaments/${id}/rounds`, { round: 1 }, lou);
  const page = await stage.visit("/about", kit, SHORT_PHONE);
  await sees(page, /first move/);
  await inView(page.getByRole("timer"), page.locator(".die"));
  assert.equal(await page.getByLabel("Count the squares myself").count(), 0);
});
