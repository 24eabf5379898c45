/** No edit on the analysis board is dropped unasked, and none is shown to another player. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { reaches, type } from "./board";
import {
  bring,
  comment,
  exported,
  fillStorage,
  formatted,
  lists,
  moveList,
  signInAs,
  titledGame,
} from "./notes";
import { type Account, audit, button, sees, Stage } from "./stage";

const stage = await Stage.open("--analysis", "off");
afterEach(() => stage.clear());
after(() => stage.close());

const [ann, bob] = [await stage.signUp("Ann"), await stage.signUp("Bob")];

const TWO_GAMES = '[White "One"]\n\n1. e4 e5 1-0\n\n[White "Two"]\n\n1. d4 d5 0-1\n\n';

async function played(...moves: string[]) {
  const path = await stage.game("chess", {}, ann, ann);
  for (const move of moves) await stage.act(path, ann, { action: "move", move });
  return { path, analysis: path.replace("/g/", "/analysis/") };
}

test("every game of a file keeps its edits, and the export holds them all", async () => {
  const page = await stage.visit("/analysis");
  await bring(page, `${TWO_GAMES}[White "Bad"]\n\n1. e5 *\n\n[White "Four"]\n\n1.c4!? *`);
  await titledGame(page, "One vs Black");
  await comment(page).fill("first");
  await page.getByLabel("Game in this file").selectOption({ index: 1 });
  await titledGame(page, "Two vs Black");
  await comment(page).fill("second");
  await page.getByLabel("Game in this file").selectOption({ index: 2 });
  await sees(page, /Line 11, column 4/);
  assert.match(await page.getByLabel("Game in this file").inputValue(), /^2\. Two/);
  await page.reload();
  await lists(page, "second");

  await bring(page, "1. a3 *");
  await lists(page, "a3");
  await button(page, "Open").click();
  await audit(page);
  await page.getByRole("button", { name: /^4 games: One vs Black/ }).click();
  await lists(page, "first");
  await button(page, "Export").click();
  await sees(page, "This leaves out 1 faulty game.");
  await button(page, "Close").click();
  const noted = TWO_GAMES.replace("1. e4", "{first} 1. e4").replace("1. d4", "{second} 1. d4");
  assert.equal(formatted(await exported(page)), formatted(`${noted}[White "Four"]\n\n1. c4 $5 *`));

  await button(page, "Open").click();
  await page.getByRole("button", { name: /^Delete 4 games/ }).click();
  await button(page, "Cancel").click();
  await page.getByRole("button", { name: /^Delete 4 games/ }).click();
  await button(page, "Delete").click();
  await titledGame(page, "Analysis board");
  await page.reload();
  await button(page, "Open").click();
  assert.equal(await page.locator(".stored-notebooks").count(), 0);
});

test("notes on a server's game outlast other games, and follow its later moves", async () => {
  const [first, second] = [await played("e4", "e5"), await played("d4")];
  const page = await stage.visit(first.analysis, ann);
  await reaches(page, "e5");
  await comment(page).fill("open game");
  await type(page, "Bc4");
  await reaches(page, "Bc4");
  await page.goto(second.analysis);
  await reaches(page, "d4");

  await stage.act(first.path, ann, { action: "move", move: "Nf3" });
  await page.goto(first.analysis);
  await reaches(page, "Nf3");
  await type(page, "Nc6");
  await reaches(page, "Nc6");
  await stage.act(first.path, ann, { action: "resign", seat: 1 });
  await sees(page, "1-0");
  assert.match(
    (await exported(page)).replace(/\s+/g, " "),
    / 1\. e4 e5 \{open game\} 2\. Nf3 \(2\. Bc4\) \(2\. Nf3 Nc6\) 1-0 $/,
  );
});

test("a move that is taken back goes, unless it has notes", async () => {
  const path = await stage.game("chess", {}, ann, bob);
  const move = (as: Account, san: string) => stage.act(path, as, { action: "move", move: san });
  const takeBack = async () => {
    await stage.act(path, bob, { action: "offer_takeback" });
    await stage.act(path, ann, { action: "accept_takeback" });
  };
  await move(ann, "e4");
  await move(bob, "f6");
  const page = await stage.visit(path.replace("/g/", "/analysis/"), ann);
  await comment(page).fill("a slip");
  for (const san of ["h5", "e5"]) {
    await takeBack();
    await move(bob, san);
    await page.reload();
    await lists(page, san);
  }
  assert.match(await exported(page), /\n1\. e4 e5 \(1\.\.\. f6 \{a slip\}\) \*/);
});

test("a tab that missed another's edit keeps both versions", async () => {
  const page = await stage.visit("/analysis", bob);
  await comment(page).fill("start");
  // As when the browser has frozen the tab.
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await page.reload();
  await lists(page, "start");
  const other = await page.context().newPage();
  await other.goto("/analysis");
  await comment(other).fill("theirs");
  await other.goto("/about");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("theirs"));
  await comment(page).fill("ours");
  await page.reload();
  await lists(page, "ours");
  await button(page, "Open").click();
  await page
    .getByRole("button", { name: /^A position/ })
    .nth(1)
    .click();
  await lists(page, "theirs");
});

test("on one device each player has their own notes, and the tab has its own", async () => {
  const { analysis } = await played("e4");
  const cy = await stage.api<Account & { code: string }>("/players", { name: "Cy" });
  const page = await stage.visit(analysis);
  await comment(page).fill("nobody wrote");
  await signInAs(page, cy);
  await comment(page).fill("Cy wrote");

  await signInAs(page, bob);
  await reaches(page, "e4");
  assert.doesNotMatch(await moveList(page).innerText(), /wrote/);
  await button(page, "Open").click();
  await page.getByRole("region", { name: "This tab's notes" }).waitFor();
  assert.equal(await page.locator(".stored-notebooks li").count(), 1);

  await signInAs(page);
  await lists(page, "nobody wrote");
  await signInAs(page, cy);
  await lists(page, "Cy wrote");

  // A second tab finds them, and the two keep each other's edits.
  const other = await page.context().newPage();
  await other.goto("/analysis");
  await lists(other, "Cy wrote");
  await comment(other).fill("Cy wrote more");
  await lists(page, "Cy wrote more");

  // The server ends the sign-in while the board is open, straight after a key.
  await other.close();
  await comment(page).fill("Cy wrote last");
  await page.evaluate(
    (token) =>
      fetch("/v1/me/tokens/current", {
        method: "DELETE",
        headers: { Authorization: `Bearer ${token}` },
      }),
    cy.token,
  );
  await page.getByText("Cy wrote").waitFor({ state: "detached" });
  await signInAs(page, await stage.api<Account>("/sessions", { code: cy.code }));
  await lists(page, "Cy wrote last");
});

test("the browser asks before it closes a tab that alone has some notes", async () => {
  const page = await stage.visit((await played("d4")).analysis);
  await comment(page).click();
  await comment(page).fill("only here");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await lists(page, "only here");
});

test("full storage is reported, and loses nothing without asking", async () => {
  const page = await stage.visit("/analysis", bob);
  await bring(page, "1. e4 *");
  await lists(page, "e4");
  await fillStorage(page, "localStorage");
  await comment(page).fill("no room on the device");
  await sees(page, "last until this tab closes");
  await page.reload();
  await lists(page, "no room on the device");
  await sees(page, "last until this tab closes");

  await fillStorage(page, "sessionStorage");
  await comment(page).click();
  await comment(page).fill("no room anywhere");
  await sees(page, "are not saved");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  assert.match(await exported(page), /\{no room anywhere\}/);

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await comment(page).fill("room again");
  await page.getByText("Storage is full").waitFor({ state: "detached" });
  await page.reload();
  await lists(page, "room again");
});

test("what the first release stored still opens", async () => {
  const page = await stage.visit("/about", bob);
  const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  const fen = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
  const nodes = [
    { parent: null, fen: start, check: null, children: [1] },
    { parent: 0, fen, move: "d2d4", san: "d4", comment: "old[%clk 0:05:00]", children: [] },
  ];
  const old = {
    tree: { variant: "standard", tags: [["White", "Two"]], nodes },
    at: 1,
    source: { pgn: TWO_GAMES, games: ["1. One – ? ", "2. Two – ? "], game: 2 },
  };
  await page.evaluate(
    (text) => sessionStorage.setItem("plyboard.1.analysis", text),
    JSON.stringify(old),
  );
  await page.goto("/analysis");
  await reaches(page, "d4");
  assert.equal(await comment(page).inputValue(), "old");
  await page.reload();
  assert.match(await exported(page), /1\. e4 e5 1-0[^]*1\. d4 \{old \[%clk 0:05:00\]\} \*/);
});

test("a move that waits for the server says so, and joins the edits made meanwhile", async () => {
  const page = await stage.visit("/analysis");
  await comment(page).waitFor();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/chess/position", (route) => released.then(() => route.continue()));
  await type(page, "e4");
  await comment(page).fill("meanwhile");
  await sees(page, "Waiting for the server");
  release();
  await reaches(page, "e4");
  await lists(page, "meanwhile");
  await comment(page).blur();
  await page.keyboard.press("Control+z");
  await lists(page, /meanwhile\s*Move a piece/);
});
