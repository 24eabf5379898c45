/** What opens on the analysis board is shown as a reader expects, and exports whole. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { reaches, type } from "./board";
import { bring, comment, exported, formatted, lists, moveList, titledGame } from "./notes";
import { button, sees, Stage } from "./stage";

const stage = await Stage.open("--analysis", "off");
afterEach(() => stage.clear());
after(() => stage.close());

test("a game exports as it came, with its result, notes and start", async () => {
  const page = await stage.visit("/analysis");
  const games = [
    "1. e4 e5 2. Nf3 d6 1-0",
    '[Result "0-0"]\n\n1. e4 *',
    '[TimeControl "300+5"]\n[ExactTimeControl "300d5"]\n\n1. e4 {[%clk 0:05:00]} 1/2-1/2',
    "{Game} 1. {Lead} e4 $146 ({Or} 1. d4 -- (1... d5 ; a } brace\n) 2. c4) 1... {Then} c5 {a\n %b} *",
    '[FEN "7k/8/6K1/8/8/8/8/R7 b - - 0 40"]\n\n40... Kg8 41. Ra8#',
    '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. @e4 0-1',
  ];
  for (const [index, game] of games.entries()) {
    const pgn = `[White "W \\"${index}\\""]\n${game}`;
    await bring(page, pgn);
    await titledGame(page, `W "${index}" vs Black`);
    assert.equal(formatted(await exported(page)), formatted(pgn));
  }

  await bring(page, "7k/8/6K1/8/8/8/8/R7 w - - 0 1");
  await titledGame(page, "Analysis board");
  await type(page, "Ra8");
  await reaches(page, "Ra8#");
  assert.match(await exported(page), /"1-0"[^]*\[FEN "7k[^]*\n1\. Ra8# 1-0\n/);
});

test("comments keep what is typed, and glyphs show as signs", async () => {
  const page = await stage.visit("/analysis");
  await bring(page, "1. e4 $146 $201 {[%clk 0:05:00]} ({Or} 1. d4?? $4) *");
  await lists(page, /^1\. e4N※ Or 1\. d4\?\? $/);
  await page.getByRole("button", { name: /e4/ }).click();
  const typed = "50% [% <b>x</b> [%a ] } ok";
  await comment(page).pressSequentially(typed);
  assert.equal(await comment(page).inputValue(), typed);
  await lists(page, typed);
  await button(page, "Remove: Annotation 201, which has no usual sign").click();

  await page.getByRole("button", { name: /d4/ }).click();
  await page.getByLabel("Comment before the move").fill("Worse is");
  await button(page, "Blunder").click();
  const wanted = `1. e4 $146 ; ${typed} [%clk 0:05:00]\n({Worse is} 1. d4) *`;
  assert.equal(formatted(await exported(page)), formatted(wanted));
});

test("a repertoire too large for one request exports, and a key redraws one move", async () => {
  const page = await stage.visit("/analysis");
  const shuffle =
    "Nf3 {to be learnt by heart, as it comes up often} Nf6 Ng1 (Nd4 Nd5) Ng8 {and again, from the start of it all} ";
  const pgn = `[White "Repertoire"]\n\n${shuffle.repeat(490)} *`;
  await bring(page, pgn);
  await titledGame(page, "Repertoire vs Black");
  const changes = await moveList(page).evaluateHandle((list) => {
    const seen: MutationRecord[] = [];
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver((records) => seen.push(...records)).observe(list, all);
    return seen;
  });
  await comment(page).pressSequentially("abc");
  await lists(page, "abc");
  assert.equal(await changes.evaluate((seen) => seen.length), 3);

  const long = "word ".repeat(10_000).trim();
  await comment(page).fill(long);
  assert.equal(formatted(await exported(page)), formatted(pgn.replace("\n\n", `\n\n{${long}} `)));
});

test("of a large file the first games open, whatever tag they start with", async () => {
  const page = await stage.visit("/analysis");
  const game = `[White "Réti"]\n\n1. Nf3 {${"é ".repeat(200)}} d5 1-0\n\n`;
  await bring(page, Buffer.from(game.repeat(8500)));
  await sees(page, /only its first \d+ games/);
  const opened = await page.locator(".heading option").count();
  assert.ok(opened > 150);
  assert.equal(await exported(page), game.repeat(opened));

  await bring(page, "1. e4 *\n\n".repeat(1001));
  await sees(page, "only its first 1000 games");
});

test("what cannot be opened is refused in plain words, and the board stays", async () => {
  const page = await stage.visit("/analysis");
  await bring(page, "1. h4 *");
  await lists(page, "h4");
  for (const [what, words] of [
    [`1. e4 {${"long ".repeat(30_000)}} *`, "The first game is too long to open here."],
    [Buffer.from([0x1f, 0x8b, 8, 0, 0]), "is not plain text"],
    [Buffer.from("\n"), "is empty"],
    ["Dear all, see you on Monday", "This is not PGN or FEN."],
    ["8/8/8 w - - 0 1", /rank/],
  ] as const) {
    await bring(page, what);
    await sees(page, words);
  }
  await lists(page, "h4");
  await bring(page, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(2500)}*\n\n1. a4 *`);
  await lists(page, "a4");

  const ann = await stage.signUp("Ann");
  const snakes = await stage.game("snakes", {}, ann, ann);
  await page.goto(snakes.replace("/g/", "/analysis/"));
  await sees(page, "Only games of chess can be analysed.");
  await button(page, "Fresh board").click();
  await page.waitForURL("/analysis");
});
