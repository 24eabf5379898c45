/** Tournaments, from the organiser's phone and on the players' screens. */
import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";
import type { Page } from "playwright-core";
import { type as typeMove } from "./board";
import { Proxy } from "./proxy";
import { answer, audit, button, gone, inView, noteCode, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
const lee = await stage.signUp("Ms Lee");
await stage.admin("role", lee.id, "host");
after(() => stage.close());

/** A phone on a network of its own, which the test can break. */
async function network(context: TestContext) {
  const proxy = await Proxy.to(stage.port);
  context.after(() => proxy.close());
  return { proxy, phone: { ...PHONE, baseURL: proxy.url } };
}

/** Makes a tournament whose entrants are seeded in the order given. */
async function tournament(settings: object, ...entrants: object[]) {
  const body = { name: "Club night", seeding: "entry", ...settings };
  const { id } = await stage.api<{ id: string }>("/tournaments", body, lee);
  const ask = (route: string, request: object = {}) =>
    stage.api(`/tournaments/${id}${route}`, request, lee);
  await ask("/entrants", { entrants });
  return { path: `/t/${id}`, ask };
}

const named = (...names: string[]) => names.map((name) => ({ name }));
const tab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** Waits until the rows read so, with a space between their cells. */
async function reads(page: Page, rows: string, cells: string, expected: string[]) {
  const read = () =>
    page
      .locator(rows)
      .evaluateAll(
        (all, part) =>
          all.map((row) =>
            [...row.querySelectorAll(part)].map((cell) => cell.textContent).join(" "),
          ),
        cells,
      );
  const deadline = Date.now() + 30_000;
  while (String(await read()) !== String(expected) && Date.now() < deadline)
    await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await read(), expected);
}

const boards = (page: Page, ...expected: string[]) => reads(page, "li.board-row", "bdi", expected);

async function standings(page: Page, ...expected: string[]) {
  await tab(page, "Standings");
  await reads(page, ".standings tbody tr", "th, .points", expected);
}

async function onOnePhone(context: TestContext) {
  const { proxy, phone } = await network(context);
  const roy = await stage.signUp("Mr Roy");
  await stage.admin("role", roy.id, "organiser");
  const page = await stage.visit("/", roy, phone);
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("<i>Year 5</i>");
  await page.getByLabel("Rounds", { exact: true }).fill("2");
  await page.getByLabel("Real boards").check();
  await audit(page);
  proxy.loseAnswersTo = /^POST \/v1\/tournaments /;
  await button(page, "Make the tournament").click();
  await sees(page, "The server did not answer");
  proxy.mend();
  await button(page, "Make the tournament").click();
  await page.getByRole("heading", { name: "<i>Year 5</i>" }).waitFor();
  const all = await stage.api<{ tournaments: { name: string }[] }>("/tournaments", undefined, roy);
  assert.equal(all.tournaments.filter(({ name }) => name.includes("Year 5")).length, 1);

  await page.getByLabel("Names without an account").fill("Dee\nEve\n\n Fay\nGus\n<b>Hal\neve");
  await button(page, "Add names").click();
  await sees(page, "Already on the list: eve.");
  await sees(page, "5 players are here.");
  await audit(page);

  // The top half meets the bottom half, and the last seed is left over.
  await button(page, "Pair next round").dblclick();
  await boards(page, "Dee Fay", "Gus Eve", "<b>Hal");
  await button(page, "Fay").click();
  await button(page, "<b>Hal").click();
  await boards(page, "Dee <b>Hal", "Gus Eve", "Fay");
  await button(page, "Start round 1").click();

  // A result outlasts a network that hangs, and a reload.
  await inView(button(page, "Dee won"), button(page, "Eve won"));
  proxy.hangOn = /\/results /;
  await Promise.all([proxy.swallows(/\/results /), button(page, "Dee won").click()]);
  proxy.mend();
  await page.reload();
  await sees(page, "1 board has no result.");
  assert.ok(await button(page, "Pair next round").isDisabled());
  await audit(page);
  proxy.loseAnswersTo = /\/results /;
  await button(page, "Gus won").click();
  await sees(page, "Not saved yet.");
  proxy.mend();
  await sees(page, "Round 1 has all its results.");
  // A reload keeps the tab.
  await tab(page, "More");
  await page.reload();
  await button(page, "Delete the tournament").click();
  await answer(page, "Delete");
  await sees(page, "Finished tournaments will be kept here.");
}

async function nextWeek() {
  const sam = await stage.signUp("Mr Sam");
  await stage.admin("role", sam.id, "organiser");
  const make = async (name: string) =>
    (
      await stage.api<{ id: string }>(
        "/tournaments",
        { name, real: true, system: "arena", pause: 0 },
        sam,
      )
    ).id;
  const entrants = named("Dee", "Eve", "Fay", "Gus", "Hal", "Ivy");
  await stage.api(`/tournaments/${await make("Week 1")}/entrants`, { entrants }, sam);
  const page = await stage.visit(`/t/${await make("Week 2")}`, sam, PHONE);
  await page.getByRole("checkbox", { name: "Ivy" }).check();
  await button(page, "Change Ivy").waitFor();
  await button(page, "Tick all").click();
  await sees(page, "6 players are here.");
  await reads(
    page,
    ".register li",
    "bdi",
    entrants.map(({ name }) => name),
  );

  // An arena's rounds overlap, so two games at once can have the same board's number.
  await button(page, "Start the arena").click();
  await button(page, "Ivy won").click();
  await sees(page, "Ivy won. To correct that, look in round 1.");
  assert.equal((await page.locator(".board-row > b").allTextContents()).join(""), "");
}

async function betweenRounds() {
  const [max, ned] = [await stage.signUp("Max"), await stage.signUp("Ned")];
  const { path } = await tournament({ rounds: 1 }, { player: max.id }, { player: ned.id });
  const seats = [{ me: true }, { computer: 1 }];
  const child = await stage.visit(await stage.gameOf({ game: "chess", seats }, max), max);
  await sees(child, /^Your turn$/);
  const page = await stage.visit(path, lee);
  await button(page, "Pair next round").click();
  await reads(page, ".draft li", "bdi, .tag", ["Max Ned Offline"]);
  await button(page, "Start round 1").click();
  await sees(child, "Club night · Round 1, board 1");
}

async function withChanges() {
  const entrants = named("Dee", "Eve", "Fay", "Gus", "<b>Hal");
  const { path, ask } = await tournament({ rounds: 2 }, ...entrants);
  const pairings = [{ white: 1, black: 5 }, { white: 4, black: 2 }, { white: 3 }];
  await ask("/rounds", { round: 1, pairings });
  for (const board of [1, 2]) await ask("/results", { round: 1, board, result: "1-0" });
  const page = await stage.visit(path, lee, PHONE);

  // A latecomer undoes the draft, and gets half a point for the round that they missed.
  await button(page, "Pair next round").click();
  await sees(page, "Round 2 is paired.");
  await tab(page, "Players");
  await page.getByLabel("Names without an account").fill("Ivy");
  await button(page, "Add names").click();
  await sees(page, "The pairings were discarded");
  await button(page, "Change Ivy").click();
  await page.getByLabel("Bye in").selectOption("Round 1");
  await answer(page, "Give the bye");
  await sees(page, "Round 1: Half-point bye");
  await answer(page, "Close");
  for (const name of ["Fay", "<b>Hal"]) {
    await page.getByRole("checkbox", { name }).click();
    await answer(page, "Withdraw");
  }
  await page.getByText("Withdrawn").nth(1).waitFor();
  await button(page, "Pair next round").click();
  await button(page, "Start round 2").click();
  await button(page, "Dee won").click();
  await button(page, "Change board 2").click();
  await answer(page, "Eve did not come");
  await sees(page, "Dee is the winner.");

  await page.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await button(page, "Change board 1").click();
  await answer(page, "<b>Hal won");
  await sees(page, "Ivy is the winner.");
  await tab(page, "Standings");
  const rows = await page.locator(".standings tbody tr").allInnerTexts();
  const scores = rows.map((row) => row.split(/\s+/).slice(1, 3).join(" "));
  assert.deepEqual(scores.sort(), ["<b>Hal 1", "Dee 1", "Eve 0", "Fay 1", "Gus 1", "Ivy 1½"]);
}

async function onScreens(context: TestContext) {
  const { proxy, phone } = await network(context);
  const [ann, bob, cy] = [
    await stage.signUp("Ann"),
    await stage.signUp("Bob"),
    await stage.signUp("Cy"),
  ];
  const settings = { rounds: 2, open: true, no_show: 300, options: { clock: "600+5" } };
  const { path, ask } = await tournament(settings, { player: ann.id });
  const [teacher, first, guest] = await Promise.all([
    stage.visit(path, lee, PHONE),
    stage.visit("/about", ann, phone),
    stage.visit(path, undefined, PHONE),
  ]);
  await first.clock.install();
  await first.reload();
  await teacher.getByRole("checkbox", { name: "Bob" }).check();
  await sees(teacher, "2 players are here.");
  await guest.getByLabel("Your name").fill("Dot");
  await button(guest, "Join the tournament").click();
  await noteCode(guest);
  await sees(guest, "You are in");

  // Bob is busy with another game, and Ann's link is down as the round starts.
  const other = await stage.game("chess", {}, bob, cy);
  const second = await stage.visit(other, bob);
  await sees(second, /^Your turn$/);
  proxy.hang();
  proxy.drop();
  await button(teacher, "Pair next round").click();
  await button(teacher, "Start round 1").click();
  await sees(guest, "You have a bye in round 1");
  proxy.mend();
  proxy.drop();
  await sees(first, /Make your first move within [45]:\d\d/);
  assert.equal(await first.getByRole("button", { name: /Take back|Abort/ }).count(), 0);
  await audit(first);
  await typeMove(first, "e4");
  await sees(second, "Your tournament game has started");
  assert.equal(new URL(second.url()).pathname, other);
  await stage.act(other, cy, { action: "resign" });
  await sees(second, "Club night · Round 1, board 1");

  // A player who leaves the game is not pulled back, but a reload opens it.
  await second.getByRole("link", { name: "Plyboard" }).click();
  await sees(second, "You have Black against Ann.");
  await second.reload();
  await typeMove(second, "e5");
  await button(second, "Resign").click();
  await answer(second, "Resign");
  await button(second, "Stay here").click();
  assert.equal(await button(second, "Rematch").count(), 0);
  await button(first, "Stay here").waitFor();
  await first.clock.fastForward(9000);
  await sees(first, "You beat Bob");
  await audit(first);

  // The leaders meet next. Their game moves to a real board.
  await ask("/rounds", { round: 2 });
  await sees(guest, /^Your turn$/);
  await sees(second, "Ann wins");
  await sees(teacher, "Watch");
  await button(teacher, "Change board 1").click();
  await sees(teacher, "Any choice here stops their game.");
  await answer(teacher, "Move to a real board");
  await guest.getByRole("link", { name: "Back to the standings" }).click();
  await sees(guest, "Go to board 1");
  await sees(guest, "You have White against Ann.");
  await button(teacher, "Dot won").click();
  await sees(guest, "You came first!");
}

async function withTwoOrganisers(context: TestContext) {
  const { proxy, phone } = await network(context);
  const una = await stage.signUp("Una");
  const entrants = [{ name: "Dee" }, { player: una.id }, { name: "Fay" }];
  const { path, ask } = await tournament({ system: "knockout" }, ...entrants);
  await ask("/rounds", { round: 1 });
  const [page, child] = await Promise.all([stage.visit(path, lee, phone), stage.visit(path, una)]);
  proxy.hangOn = /\/results /;
  await Promise.all([proxy.swallows(/\/results /), button(page, "Una won").click()]);
  await ask("/results", { round: 1, board: 1, result: "1/2-1/2" });
  proxy.mend();
  proxy.drop();
  await sees(page, "This board got another result meanwhile");
  await button(page, "Dismiss").click();

  await sees(page, "Those who drew play again.");
  for (const [round, news, winner] of [
    [2, "Go to board 1", "Fay won"],
    [3, "You are out of the knockout", "Dee won"],
  ] as const) {
    await button(page, "Pair next round").click();
    await button(page, `Start round ${round}`).click();
    await sees(child, news);
    await button(page, winner).click();
  }
  await sees(page, "Dee is the winner.");
}

async function withNoPairing() {
  const { path, ask } = await tournament({ rounds: 2 }, ...named("Dee", "Eve"));
  await ask("/rounds", { round: 1 });
  await ask("/results", { round: 1, board: 1, result: "0-1" });
  const page = await stage.visit(path, lee);
  await button(page, "Pair next round").click();
  await button(page, "Pair anyway, even if some meet again").click();
  await boards(page, "Eve Dee");
  await button(page, "Start round 2").click();
  await sees(page, "Round 2 of 2");
  await tab(page, "More");
  await button(page, "Take back round 2").click();
  await answer(page, "Take it back");
  await sees(page, "Round 1 of 2");
}

async function byThemselves() {
  const settings = { system: "round-robin", auto: true, pause: 600 };
  const { path, ask } = await tournament(settings, ...named("Dee", "Eve", "Fay"));
  await ask("/rounds", { round: 1 });
  const page = await stage.visit(path, lee);
  await button(page, "Eve won").click();
  await sees(page, /Round 2 starts in (10:00|9:\d\d)/);
  await tab(page, "More");
  await button(page, "Change the settings").click();
  await page.getByLabel("Pause between").selectOption("None");
  await answer(page, "Save");
  await tab(page, "Boards");
  await sees(page, "Round 2 of 3");
  await button(page, "Eve won").click();
  await sees(page, "Round 3 of 3");
  await page.getByRole("button", { name: "Draw on board" }).click();
  await sees(page, "Eve is the winner.");
  await standings(page, "Eve 2", "Dee ½", "Fay ½");
}

async function inAnArena() {
  const [, kit] = [await stage.signUp("Jo"), await stage.signUp("Kit")];
  const teacher = await stage.visit("/tournaments/new", lee);
  await teacher.getByLabel("System").selectOption("Arena");
  await teacher.getByLabel("Snakes and ladders").check();
  await teacher.getByLabel("Short, 30").check();
  await teacher.getByLabel("Players may join by a link").check();
  await button(teacher, "Make the tournament").click();
  await teacher.getByLabel("Another player or a bot").fill("jo");
  await button(teacher, "Enter").click();

  const child = await stage.visit("/about", undefined, PHONE);
  await child.clock.install();
  await child.goto(await teacher.getByLabel("Link to this tournament").inputValue());
  await child.getByLabel("This device is shared").check();
  await child.getByLabel("Your name").fill(kit.code ?? "");
  await button(child, "Join the tournament").click();
  await sees(child, "You are in");
  for (let minutes = 0; minutes < 12; minutes += 4) await child.clock.fastForward("04:00");

  await button(teacher, "Start the arena").click();
  await sees(teacher, /The arena ends in (30:00|29:\d\d)/);
  await sees(child, "First to 30 wins.");
  await button(child, "Leave").click();
  await answer(child, "Leave");
  await child.getByRole("link", { name: "Back to the standings" }).click();
  await button(child, "Leave the tournament").click();
  await answer(child, "Leave");
  await button(child, "Play again").waitFor();
  await tab(teacher, "More");
  await button(teacher, "End the tournament").click();
  await answer(teacher, "End it");
  await gone(child, "Play again");
  await standings(child, "Jo 1", "Kit 0");
  await child.clock.fastForward("11:00");
  await sees(child, "Kit was signed out after 10 minutes away.");
}

// Much of each is waiting, as buttons rest for a moment after they appear, so they run together.
test("tournaments", { concurrency: true }, async (all) => {
  await Promise.all([
    all.test("a Swiss runs on the organiser's phone alone", onOnePhone),
    all.test("last week's names are there to tick, for an arena on real boards", nextWeek),
    all.test("a draft says who is offline, and a game with the computer gives way", betweenRounds),
    all.test("a latecomer, withdrawals, a forfeit and a correction", withChanges),
    all.test("games open on the players' screens, and lead back to the standings", onScreens),
    all.test(
      "a result that another organiser has overtaken is not saved over theirs",
      withTwoOrganisers,
    ),
    all.test("a Swiss can go on by hand, and a round can be taken back", withNoPairing),
    all.test("a round robin's rounds start by themselves", byThemselves),
    all.test(
      "an arena of snakes and ladders, with a child who waits at a shared device",
      inAnArena,
    ),
  ]);
});
