/** Players who walk away, and second rounds. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { reaches, type } from "./board";
import { routeOf } from "./server";
import { answer, audit, button, downloaded, gone, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
const [ann, bob, cy] = [
  await stage.signUp("Ann"),
  await stage.signUp("Bob"),
  await stage.signUp("Cy"),
];
afterEach(() => stage.clear());
after(() => stage.close());

interface Game {
  status: string;
  absence: number;
  idle: boolean;
  options: { fen: string };
}

const shownGame = (page: Page) => stage.api<Game>(`/games/${page.url().split("/g/")[1] ?? ""}`);

async function rematch(page: Page) {
  const before = page.url();
  await button(page, "Rematch").click();
  await page.waitForURL((url) => url.href !== before);
}

/** Each player's name and token. */
const racers = (page: Page) =>
  page
    .locator(".racers li")
    .evaluateAll((rows) =>
      rows
        .map(
          (row) =>
            `${row.querySelector(".name bdi")?.textContent ?? ""}: ${row.querySelector("svg")?.ariaLabel ?? ""}`,
        )
        .sort(),
    );

test("games made on the page have a rule for absence, and say so", async () => {
  const page = await stage.visit("/", ann);
  await button(page, "With a friend").first().click();
  await page.getByLabel("5+3").check();
  await button(page, "Create the game").click();
  await page.waitForURL(/\/g\//);
  await sees(page, "If a player is away for 1 minute, the other may claim the game.");
  assert.equal((await shownGame(page)).absence, 60);

  await page.goto("/");
  await button(page, "With a friend").nth(1).click();
  await button(page, "Create the game").click();
  await page.waitForURL(/\/g\//);
  const { absence, idle } = await shownGame(page);
  assert.deepEqual([absence, idle], [60, true]);
});

test("a clocked game can be claimed from a player who stays away", async () => {
  const path = await stage.gameOf(
    { game: "chess", options: { clock: "600+0" }, absence: 1 },
    ann,
    bob,
  );
  await stage.play(path, "e4 e5 Nf3", ann, bob);
  const white = await stage.visit(path, ann, PHONE);
  await button(white, "Claim the game").waitFor();
  const black = await stage.visit(path, bob);
  await gone(white, /^Claim the game$/);
  await black.close();
  await button(white, "Claim the game").click();
  await sees(white, "Ann wins");
  await sees(white, "Bob was away too long");
  await button(white, "Rematch").click();
  await sees(white, "There is nobody for a rematch: Bob left.");
});

test("an untimed game is put aside without a loss, and a move takes it up again", async () => {
  const path = await stage.game("chess", {}, cy, bob);
  await stage.play(path, "e4 e5 Nf3", cy, bob);
  const page = await stage.visit(path, cy);
  await button(page, "Put the game aside").click();
  await sees(page, "nobody has lost");
  assert.equal((await shownGame(page)).status, "active");
  await page.goto("/");
  await page.getByLabel("Your games").getByText("Put aside").waitFor();
  await stage.play(path, "Nc6", bob);
  await page.locator(".live-boards").getByText("Your turn").waitFor();
});

test("in snakes the others drop a seat or hand it to the computer, and the rematch goes on without", async () => {
  const dee = await stage.signUp("Dee");
  const options = { players: 4, board: "size 9", dice: "script:1", finish: "overshoot" };
  const path = await stage.gameOf(
    { game: "snakes", options, absence: 1, idle: true },
    ann,
    bob,
    cy,
    dee,
  );
  await stage.act(path, ann, { action: "roll" });
  const page = await stage.visit(path, ann, PHONE);
  const about = (name: string) => page.getByRole("group", { name: `${name} has not rolled` });
  await about("Bob").waitFor();
  await audit(page);
  await about("Bob").getByText("Drop them").click();
  await answer(page, "Drop");
  await about("Cy").getByText("Computer plays").click();
  await answer(page, "Replace");
  await stage.api(`${routeOf(path)}/aside`, {}, dee);
  await sees(page, "put aside");
  await about("Dee").getByText("Drop them").click();
  await answer(page, "Drop");
  await sees(page, "Your roll!");
  await button(page, "Leave").click();
  await answer(page, "Leave");
  await sees(page, /Computer.* wins/);
  await rematch(page);
  await sees(page, "Your roll!");
  assert.deepEqual(await racers(page), ["Ann: red circle", "Computer: yellow star"]);
});

test("on one device, a rematch keeps White white, and Chess960 gets a new start", async () => {
  const page = await stage.visit("/", ann);
  await button(page, "On this device").first().click();
  await button(page, "Start the game").click();
  await button(page, "Abort").click();
  await answer(page, "Abort");
  await rematch(page);
  for (const move of ["f3", "e5", "g4", "Qh4#"]) {
    await type(page, move);
    await reaches(page, move);
  }
  await sees(page, "Black wins");
  assert.match(await downloaded(page, "PGN"), /\[White "Ann"\]\n\[Black "Ann"\]\n\[Result "0-1"\]/);

  // Two draws give the first start again once in 921,600 times.
  const starts = new Set<string>();
  await page.goto(await stage.game("chess", { variant: "chess960" }, ann, ann));
  while (starts.add((await shownGame(page)).options.fen).size < 2) {
    assert.ok((await page.evaluate(() => history.length)) < 9, "the start is always the same");
    await stage.act(new URL(page.url()).pathname, ann, { action: "abort" });
    await rematch(page);
  }
});

test("in snakes every child keeps their token through rematches", async () => {
  const page = await stage.visit("/", ann);
  await button(page, "On this device").last().click();
  await button(page, "Add a player").click();
  await page.getByLabel("Player 3's name").fill("Kit");
  await button(page, "Start the game").click();
  for (const first of ["Ann", "Kit|Blue", "Kit|Blue"]) {
    await sees(page, new RegExp(`^(${first}), roll!`));
    assert.deepEqual(await racers(page), [
      "Ann: red circle",
      "Blue: blue square",
      "Kit: yellow star",
    ]);
    await button(page, "Leave").click();
    await answer(page, "Call the game off");
    await rematch(page);
  }
});

test("a rematch and a game's start reach a player on any screen", async () => {
  const [eve, fay] = [await stage.signUp("Eve"), await stage.signUp("Fay")];
  const page = await stage.visit("/", eve);
  await sees(page, "Your games will be kept here");
  await page.getByRole("link", { name: "About" }).click();
  const path = await stage.game("chess", {}, eve, fay);
  await sees(page, "Your game has started: Eve vs Fay");
  await button(page, "Go to the game").click();
  await page.waitForURL(path);
  await page.getByRole("link", { name: "Position editor" }).click();
  await stage.act(path, fay, { action: "resign" });
  await stage.api(`${routeOf(path)}/rematch`, {}, fay);
  await sees(page, "Fay offers a rematch");
  await sees(page, "You play Black.");
  await button(page, "Accept").click();
  await sees(page, "Fay to move");
});

test("a start that was missed, and a turn in a clocked game, reach a player elsewhere", async () => {
  const [gus, hana] = [await stage.signUp("Gus"), await stage.signUp("Hana")];
  const path = await stage.game("chess", { clock: "600+0" }, gus, hana);
  const page = await stage.visit("/editor", gus);
  await button(page, "Go to the game").click();
  await type(page, "e4");
  await reaches(page, "e4");
  await page.getByRole("link", { name: "Position editor" }).click();
  await stage.play(path, "e5", hana);
  await sees(page, "It is your turn: Gus vs Hana");
});

test("an untimed rematch asks before it waits, and one guest's refusal spares the others", async () => {
  const [ivy, jon, kay] = [
    await stage.signUp("Ivy"),
    await stage.signUp("Jon"),
    await stage.signUp("Kay"),
  ];
  const chess = await stage.game("chess", {}, ivy, jon);
  await stage.act(chess, jon, { action: "resign" });
  const page = await stage.visit(chess, ivy);
  await button(page, "Rematch").click();
  await sees(page, "Jon left");
  await answer(page, "Cancel");

  const path = await stage.gameOf(
    { game: "snakes", options: { players: 3 }, absence: 60 },
    ivy,
    jon,
    kay,
  );
  await stage.act(path, ivy, { action: "abort" });
  const [willing, tired] = [await stage.visit(path, jon), await stage.visit(path, kay)];
  for (const guest of [willing, tired]) await button(guest, "Rematch").waitFor();
  await page.goto(path);
  await rematch(page);
  await button(willing, "Accept").click();
  await button(tired, "Decline").click();
  await page.locator(".racers").waitFor();
  assert.deepEqual(await racers(page), [
    "Computer: yellow star",
    "Ivy: red circle",
    "Jon: blue square",
  ]);
});
