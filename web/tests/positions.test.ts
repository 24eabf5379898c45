import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { shapesIn, withoutShapes, withShapes } from "../src/chess/shapes";
import { cell, drag, dragBetween, holds, tap, type } from "./board";
import { audit, button, gone, inView, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const shape = (page: Page, name: string) => page.getByRole("img", { name, exact: true });

/** Waits until the address has this value, or with null none. */
const linked = (page: Page, name: string, value: string | null) =>
  page.waitForURL((url) => url.searchParams.get(name) === value);

test("arrows and circles are read from a comment and written back as Lichess has them", () => {
  const comment = "A fork. [%csl Gf7,Rd8][%cal Yg5f7,\nBc4f7] [%clk 0:05:00]";
  const shapes = shapesIn(comment);
  assert.deepEqual(shapes, [
    { from: "f7", to: "f7", color: "green" },
    { from: "d8", to: "d8", color: "red" },
    { from: "g5", to: "f7", color: "yellow" },
    { from: "c4", to: "f7", color: "blue" },
  ]);
  assert.equal(withoutShapes(comment), "A fork. [%clk 0:05:00]");
  assert.equal(withShapes("[%cal Ga1a2]", shapes), "[%csl Gf7,Rd8][%cal Yg5f7,Bc4f7]");
  assert.deepEqual(shapesIn("[%cal Ge2e9,nonsense,Ge2e4,Re2e4] [%call Ga1a2]"), [
    { from: "e2", to: "e4", color: "red" },
  ]);
});

test("a position is set up and drawn on by mouse and keyboard, and its link keeps it", async () => {
  const page = await stage.visit("/position");
  await drag(page, "e2e4");
  await drag(page, "c7c5");
  await sees(page, "Sicilian Defense");
  await dragBetween(page, cell(page, "e8"), page.getByText("Side to move"));
  await sees(page, "Black has no king.");
  assert.ok(await button(page, "Play the computer").isDisabled());
  await page.keyboard.press("Control+z");
  await gone(page, "Black has no king.");

  await drag(page, "e4e5");
  await drag(page, "d7d5");
  await dragBetween(page, button(page, "white queen"), cell(page, "h1"));
  await page.getByText("Castling, en passant and FEN").click();
  await page.locator("label:has(:disabled:not(:checked))").getByText("White, kingside").waitFor();
  await page.getByLabel("Black, queenside").uncheck();
  await page.getByLabel("En passant square").selectOption("c6");
  await sees(page, "No pawn can capture there.");
  await page.getByLabel("En passant square").selectOption("d6");
  await gone(page, "No pawn can capture there.");

  await cell(page, "e5").hover();
  await page.mouse.down({ button: "right" });
  await cell(page, "d6").hover();
  await page.mouse.up({ button: "right" });
  await cell(page, "d5").click({ button: "right", modifiers: ["Shift"] });
  await cell(page, "a3").click({ button: "right", modifiers: ["Alt"] });
  await shape(page, "Blue circle on a3").waitFor();
  await cell(page, "a3").click({ button: "right", modifiers: ["Alt"] });
  await cell(page, "g1").focus();
  for (const key of ["d", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await linked(page, "shapes", "Ge5d6,Rd5,Gg1f3");
  await audit(page);

  await button(page, "Link to this position").click();
  const link = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  const fen = "rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNQ w Qk d6 0 1";
  assert.equal(link.searchParams.get("fen"), fen);
  await page.goto(link.href);
  await holds(page, "h1, white queen");
  await shape(page, "Green arrow from e5 to d6").waitFor();

  await button(page, "Analyse").click();
  await page.locator(".workbench").waitFor();
  await shape(page, "Red circle on d5").waitFor();
  await holds(page, "h1, white queen");
  await page.goBack();
  await page.getByLabel("Variant").selectOption("Crazyhouse");
  await page.getByText("Castling, en passant and FEN").click();
  await page.getByRole("group", { name: "Black's pocket" }).getByLabel("black knight").fill("2");
  await linked(page, "fen", fen.replace(" ", "[nn] "));
  await page.getByLabel("FEN", { exact: true }).fill(" R5k1/5ppp/8/8/8/8/8/4K3  b");
  await sees(page, "The game is already over here: Checkmate.");
  await page.goto("/position?variant=shogi");
  await sees(page, "does not offer the variant “shogi”");
});

test("a child sets up a game by tapping alone, and a game names its opening", async () => {
  const [ann, bob] = [await stage.signUp("Ann"), await stage.signUp("Bob")];
  const page = await stage.visit("/", ann, { ...PHONE, viewport: { width: 360, height: 640 } });
  const put = async (tool: string, square: string) => {
    await button(page, tool).tap();
    await cell(page, square).tap();
  };
  await page
    .getByRole("region", { name: "Chess", exact: true })
    .getByText("With the computer")
    .tap();
  await button(page, "Set up a position").tap();
  await button(page, "Clear").tap();
  await put("white king", "g6");
  await put("black king", "h8");
  await put("white pawn", "a8");
  await sees(page, "A pawn cannot stand on a8.");
  await inView(page.locator(".chessboard"), page.locator(".palette"), page.locator(".fault"));
  assert.ok(await button(page, "Use this position").isDisabled());
  await audit(page);
  await put("Eraser", "a8");
  await put("white rook", "b2");
  await button(page, "Move pieces").tap();
  await tap(page, "b2a1");
  await button(page, "Use this position").tap();
  await page.getByRole("dialog").getByRole("radio", { name: "White" }).check();
  await button(page, "Start the game").tap();
  await sees(page, "Your turn");
  await type(page, "Ra8");
  await sees(page, "Ann wins");

  await page.goto("/position?fen=4k3/8/8/8/8/8/q7/4K3_b_-_-_0_1");
  await button(page, "Arrows").tap();
  await button(page, "Red").tap();
  await cell(page, "a2").tap();
  await drag(page, "a2a1");
  await linked(page, "shapes", "Ra2,Ra2a1");
  await button(page, "Clear the arrows and circles").tap();
  await linked(page, "shapes", null);
  await button(page, "Play the computer").tap();
  await button(page, "Start the game").tap();
  await sees(page, "Your turn");
  await page.locator('.movable[data-cell="a2"]').waitFor();

  const game = await stage.game("chess", {}, ann, bob);
  await page.goto(game);
  await stage.play(game, "e4 e5 Nf3 Nc6 Bb5 h5", ann, bob);
  await holds(page, "h5, black pawn");
  await sees(page, "C60 Ruy Lopez");
  await page.goto(game.replace("/g/", "/analysis/"));
  await sees(page, "C60 Ruy Lopez");
});
