/** A tournament on the projector and on paper, and its files. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import type { Round } from "../src/tournaments/types";
import { audit, button, downloaded, inView, PHONE, sees, Stage } from "./stage";

const PROJECTOR = { viewport: { width: 1280, height: 800 } };
/** A4 within its margins. */
const PAPER = { width: 703, height: 1030 };
const MARKUP = "<img src=x onerror=alert(1)>";

const stage = await Stage.open();
const host = await stage.signUp("Ms Lee");
await stage.admin("role", host.id, "host");
afterEach(() => stage.clear());
after(() => stage.close());

async function tournament(settings: object, entrants: object[]) {
  const { id } = await stage.api<{ id: string }>("/tournaments", settings, host);
  const post = <T>(tail: string, body: object) =>
    stage.api<T>(`/tournaments/${id}/${tail}`, body, host);
  await post("entrants", { entrants });
  const pair = async (round: number) => (await post<Round>("rounds", { round })).pairings;
  return { path: `/t/${id}`, post, pair };
}

const view = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

const rowsOf = (page: Page) =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

test("the projector follows 50 games, and turns the pages of their pairings", async () => {
  const players = await Promise.all(
    Array.from({ length: 100 }, (_, index) => stage.signUp(`Player ${index + 1}`)),
  );
  const entrants = players.map(({ id }) => ({ player: id }));
  const { path, pair } = await tournament({ name: "Open", rounds: 3, open: true }, entrants);
  const page = await stage.visit(`${path}/projector`, undefined, PROJECTOR);
  await sees(page, "Scan to join");

  const [first] = await pair(1);
  const [white, black, game] = [players[0], players[50], `/g/${first?.game_id ?? ""}`];
  assert.ok(white && black);
  const boards = page.locator(".wall li");
  await boards.nth(49).locator(".mini-board").waitFor();
  await inView(boards.first(), boards.last());
  await stage.play(game, "f3 e5 g4", white, black);
  await boards.first().locator('[data-at="g4"]').waitFor();
  assert.equal(await page.locator('[data-at="g4"]').count(), 1);

  await stage.stop("SIGKILL");
  await stage.start();
  await stage.play(game, "Qh4#", black);
  await boards.first().getByText("0–1").waitFor();
  await boards.first().locator('[data-at="h4"]').waitFor();
  const leader = page.getByRole("region", { name: "Standings" }).locator("li").first();
  assert.deepEqual(await leader.locator("> *").allInnerTexts(), ["1", "Player 51", "1"]);

  // A timer from before the test's clock would go on, and turn a page at any moment.
  await button(page, "Hold this page").click();
  await button(page, "Turn pages").waitFor();
  await page.clock.install();
  await button(page, "Turn pages").click();
  await view(page, "Pairings");
  const names: string[] = [];
  for (const number of [1, 2, 3]) {
    await sees(page, `Page ${number} of 3`);
    await inView(page.locator(".name-lines li").last());
    names.push(...(await page.locator(".who-is").allInnerTexts()));
    await page.clock.fastForward(10_000);
  }
  assert.deepEqual(
    names,
    players.map(({ name }) => name),
  );
  await sees(page, "Page 1 of 3");
  const own = await page.locator(".name-lines li").first().innerText();
  assert.deepEqual(own.split("\n"), ["Player 1", "White", "Screen", "Player 51", "Lost"]);
  await button(page, "Hold this page").click();
  await button(page, "Turn pages").waitFor();
  await page.clock.fastForward(10_000);
  await page.keyboard.press("PageUp");
  await sees(page, "Page 3 of 3");
  await audit(page);
});

test("printouts have every name as text, and fit on paper", async () => {
  const names = ["Zed", MARKUP, "Émile", "Bea", "Ann"].map((name) => ({ name }));
  const { path, post, pair } = await tournament({ name: MARKUP, rounds: 3 }, names);
  await pair(1);
  await post("results", { round: 1, board: 1, result: "0-1" });

  const page = await stage.visit(`${path}/print/pairings`, host, PHONE);
  await sees(page, "0–1");
  assert.deepEqual(await rowsOf(page), [
    ["1", "Zed", "0–1", "Émile"],
    ["2", "Bea", "", MARKUP],
    ["", "Ann", "Bye"],
  ]);
  await view(page, "By name");
  assert.deepEqual((await rowsOf(page)).slice(1, 4), [
    ["Ann", "Bye"],
    ["Bea", "2", "White", MARKUP],
    ["Émile", "1", "Black", "Zed"],
  ]);
  await audit(page);

  await page.goto(`${path}/print/standings`);
  await sees(page, "Standings during round 1");
  await post("results", { round: 1, board: 2, result: "1/2-1/2" });
  await sees(page, "Standings after round 1");
  const order = (await rowsOf(page)).map(([, name]) => name);

  await page.goto(`${path}/print/crosstable`);
  await sees(page, "Points");
  const squares = new Map((await rowsOf(page)).map(([, name, square]) => [name, square]));
  const row = (name: string) => order.indexOf(name) + 1;
  assert.deepEqual([...squares.keys()], order);
  assert.deepEqual(
    ["Émile", "Bea", "Ann"].map((name) => squares.get(name)),
    [`${row("Zed")}b1`, `${row(MARKUP)}w½`, "U"],
  );
  await audit(page);

  const many = Array.from({ length: 14 }, (_, index) => ({ name: `Wolfeschlegelstein ${index}` }));
  const long = await tournament({ name: "All play all", system: "round-robin" }, many);
  for (let round = 1; round <= 13; round++) {
    const draws = (await long.pair(round)).map(({ board }) => ({
      round,
      board,
      result: "1/2-1/2",
    }));
    await Promise.all(draws.map((draw) => long.post("results", draw)));
  }
  await page.goto(`${long.path}/print/pairings?round=1`);
  await sees(page, "½–½");
  assert.deepEqual((await rowsOf(page))[0], ["1", many[0]?.name, "½–½", many[13]?.name]);
  const paper = await stage.visit(`${long.path}/print/crosstable`, host, { viewport: PAPER });
  await paper.emulateMedia({ media: "print" });
  await sees(paper, "6½");
  assert.equal(await paper.getByRole("cell", { name: /^\d+[wb]½$/ }).count(), 14 * 13);
  assert.equal(await paper.getByRole("button").count(), 0);
  assert.equal(await paper.evaluate(() => document.documentElement.scrollWidth), PAPER.width);
});

test("an organiser imports a report file, and downloads the tournament", async () => {
  const player = (number: number, name: string, game: string) =>
    `001 ${String(number).padStart(4)}      ${name.padEnd(77)}${game}\n`;
  const trf = `012 Cup\n${player(1, "Zoë", "   2 w 1")}${player(2, "Ms Lee", "   1 b 0")}`;
  const page = await stage.visit("/tournaments", host, PHONE);
  const file = { name: "cup.trf", mimeType: "text/plain", buffer: Buffer.from(trf, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Import").click();
  await sees(page, "The file does not say how many rounds there are");
  await audit(page);
  await page.getByLabel("Rounds in all").fill("2");
  await button(page, "Import").click();
  await sees(page, "Players with an account of the same name: 1");
  await page.getByRole("link", { name: "Open the tournament" }).click();
  await sees(page, "Round 1 of 2");
  await view(page, "More");
  assert.match(await downloaded(page, "Spreadsheet (CSV)"), /^\ufeffRank,.*\r\n1,1,"Zoë",,2w1,1,/);
  assert.match(await downloaded(page, "Games (PGN)"), /"Zoë"]\n\[Black "Ms Lee"]\n\[Result "1-0"/);
  assert.match(await downloaded(page, "Report file (TRF)"), /^001 {4}1 {6}Zoë .* 2 w 1\r$/m);
});
