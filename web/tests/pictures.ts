/** Writes the screenshots in docs/pictures. scripts/pictures runs it. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import type { Round } from "../src/tournaments/types";
import { cell, drag, holds, tap } from "./board";
import { becomeHost, makeGroup, readCards, typeList } from "./console";
import { bring } from "./notes";
import { type Account, answer, button, noteCode, PHONE, sees, Stage } from "./stage";

const HEIGHT = 640;
const LAPTOP = { viewport: { width: 1100, height: HEIGHT } };
const MOBILE = { ...PHONE, viewport: { width: 340, height: HEIGHT } };
const PROJECTOR = { viewport: { width: 1024, height: 768 } };
const CLASS = "Amara Bruno Chen Dalia Emil Farah Gus Hana Idris Zoë".split(" ");
const OPENINGS = [
  "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6",
  "d4 d5 c4 e6 Nc3 Nf6 Bg5",
  "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6",
  "e4 e6 d4 d5 e5 c5 c3",
  "c4 e5 Nc3 Nf6 g3 d5",
];

const stage = await Stage.onTerminal();
afterEach(() => stage.clear());
after(() => stage.close());

const [desk, teacher] = await becomeHost(stage, "Ms Day");
await desk.setViewportSize(LAPTOP.viewport);
const group = await makeGroup(desk, "Class 4B");
const pupils: Account[] = [];
const pupil = (index: number) => pupils[index] ?? assert.fail("the class has not been added");
const post = <T = { id: string }>(path: string, body: object) => stage.api<T>(path, body, teacher);

async function shoot(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  return page.screenshot({ animations: "disabled" });
}

/** Saves the screens side by side. */
async function save(name: string, ...screens: (Page | Buffer)[]) {
  let images = "";
  for (const screen of screens) {
    const png = Buffer.isBuffer(screen) ? screen : await shoot(screen);
    images += `<img style="border: 1px solid #999" src="data:image/png;base64,${png.toString("base64")}">`;
  }
  const sheet = await stage.visitSite("about:blank");
  await sheet.setContent(
    `<main style="display: flex; gap: 16px; width: max-content">${images}</main>`,
  );
  const input = await sheet.locator("main").screenshot();
  const smaller = execFileSync("pngquant", ["--nofs", "--strip", "128", "-"], { input });
  writeFileSync(`docs/pictures/${name}.png`, smaller);
}

test("a class list and its cards", async () => {
  await typeList(desk, CLASS.join("\n"));
  await button(desk, "Add 10 players").waitFor();
  await save("class-list", desk);
  await button(desk, "Add 10 players").click();
  for (const { code } of await readCards(desk))
    pupils.push(await stage.api<Account>("/sessions", { code }));
  await save("cards", desk);
});

test("the host's settings", async () => {
  const page = await stage.visit("/host/server", teacher, LAPTOP);
  await button(page, "Download a backup").waitFor();
  await save("server", page);
});

test("a first game, by the steps of the players' first page", async () => {
  const home = await stage.visit("/", undefined, LAPTOP);
  await home.getByLabel("Your name").fill("Noor");
  await save("home", home);
  await button(home, "Continue").click();
  const noor = await stage.api<Account>("/sessions", { code: await noteCode(home) });
  await button(home, "With a friend").first().click();
  await home.getByRole("radio", { name: "White" }).check();
  await answer(home, "Create the game");
  await sees(home, "Send the link");
  const game = new URL(home.url()).pathname;
  const phone = await stage.visit(game, noor, MOBILE);
  await sees(phone, "Send the link");
  const invitation = await shoot(phone);

  const omar = await stage.signUp("Omar");
  await button(await stage.visit(game, omar), "Join the game").click();
  await sees(phone, "Your turn");
  await stage.play(game, "e4 e5", noor, omar);
  await holds(phone, "e5, black pawn");
  await cell(phone, "f1").tap();
  const choosing = await shoot(phone);
  await tap(phone, "c1f4");
  await sees(phone, /is blocked/);
  await save("first-game", invitation, choosing, phone);
});

test("both games", async () => {
  const [amara, bruno] = [pupil(0), pupil(1)];
  const chess = await stage.game("chess", { clock: "600+5" }, amara, bruno);
  const evergreen = "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O d3 Qb3 Qf6 e5 Qg6 Re1 Nge7";
  await stage.play(chess, evergreen, amara, bruno);
  await stage.visit(chess, bruno);
  const laptop = await stage.visit(chess, amara, LAPTOP);
  await cell(laptop, "c1").click();

  const [emil, farah] = [pupil(4), pupil(5)];
  const snakes = await stage.game("snakes", { dice: "script:1,4,5,3,3,4" }, emil, farah);
  for (const player of [emil, farah, emil, farah, emil, farah])
    await stage.act(snakes, player, { action: "roll" });
  await stage.visit(snakes, farah);
  const phone = await stage.visit(snakes, emil, MOBILE);
  await sees(phone, "Your roll!");
  await save("page", laptop, phone);
  await stage.act(chess, amara, { action: "resign" });
  await stage.act(snakes, emil, { action: "resign" });
});

test("a review", async () => {
  const page = await stage.visit("/analysis", pupil(0), LAPTOP);
  await bring(page, "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#");
  await button(page, "Review the game").click();
  await page.getByRole("button", { name: /^Make exercises/ }).waitFor();
  await page.getByRole("button", { name: /^Blunders by Black/ }).click();
  await sees(page, "White wins in 2");
  await save("review", page);
});

test("the editors", async () => {
  const position = "/position?fen=r3k3/8/8/1N6/8/8/7P/4K3_w_-_-_0_1&shapes=Gb5c7,Ra8,Re8";
  const chess = await stage.visit(position, pupil(0), LAPTOP);
  await button(chess, "Play the computer").click({ trial: true });
  await save("position-editor", chess);
  const snakes = await stage.visit("/editor", pupil(0), LAPTOP);
  await sees(snakes, "turns on average");
  await save("board-editor", snakes);
});

test("a lesson", async () => {
  const phone = await stage.visit("/", pupil(0), MOBILE);
  for (const index of [1, 2, 3, 4, 5]) await stage.visit("/", pupil(index), MOBILE);
  const page = await stage.visit(`/groups/${group}/lesson`, teacher, LAPTOP);
  await button(page, "New games").click();
  await page.getByRole("radio", { name: "Computer" }).check();
  await sees(page, "6 members are online.");
  await answer(page, "Start the games");
  await sees(phone, "Your turn");
  await page.getByRole("button", { name: /Amara/ }).click();
  await page.locator('dialog [data-piece][data-square="g1"]').waitFor();
  await drag(page, "g1f3");
  await page.getByLabel("Words (optional)").fill("Bring out a knight");
  await answer(page, "Send the hint to Amara");
  await sees(phone, "Bring out a knight");
  await save("lesson", page, phone);
  await button(page, "End the lesson").click();
  await answer(page, "End the games");
  await button(page, "End the lesson").waitFor({ state: "detached" });
});

test("homework", async () => {
  const exercises = [
    ["Back rank", "6k1/5ppp/8/8/8/8/5PPP/3R2K1", "Rd8#"],
    ["Two rooks", "6k1/R7/8/8/8/8/8/1R4K1", "Rb8#"],
    ["Queen and king", "4k3/8/4K3/8/7Q/8/8/8", "Qe7#"],
    ["Smothered mate", "6rk/6pp/8/6N1/8/8/8/6K1", "Nf7#"],
  ] as const;
  const pgn = exercises
    .map(([name, board, mate]) => `[ChapterName "${name}"][FEN "${board} w - - 0 1"] 1. ${mate} *`)
    .join("\n");
  const study = await post("/studies", { name: "Mate in one", pgn });
  const { id } = await post("/homework", { study: study.id, group });
  for (const [index, child] of pupils.entries()) {
    for (const [at, [, , mate]] of exercises.slice(0, (index * 2 + 3) % 5).entries()) {
      const tries = (index + at) % 4 === 3 && at !== 2 ? ["Kf1", mate] : [mate];
      for (const move of tries)
        await stage.api(`/homework/${id}/exercises/${at + 1}/moves`, { ply: 0, move }, child);
    }
  }
  const page = await stage.visit(`/homework/${id}`, teacher, LAPTOP);
  await sees(page, /Finished: \d/);
  const phone = await stage.visit(`/homework/${id}`, pupil(0), MOBILE);
  await sees(phone, "White mates in 1 move.");
  await save("homework", page, phone);
});

test("a round, and its projector", async () => {
  const settings = { name: "Club night", rounds: 3, group, options: { clock: "600+5" } };
  const { id } = await post("/tournaments", settings);
  const entrants = pupils.map((one, index) => ({ player: one.id, real: index === 0 }));
  await post(`/tournaments/${id}/entrants`, { entrants });
  const { pairings } = await post<Round>(`/tournaments/${id}/rounds`, { round: 1 });
  for (const [index, { game_id, white, black }] of pairings.entries()) {
    if (game_id && black)
      await stage.play(`/g/${game_id}`, OPENINGS[index] ?? "", pupil(white - 1), pupil(black - 1));
  }
  const page = await stage.visit(`/t/${id}`, teacher, LAPTOP);
  const phone = await stage.visit(`/t/${id}`, pupil(0), MOBILE);
  await sees(page, "For a real board, tap the winner's name.");
  await sees(phone, "Go to board 1");
  await save("round", page, phone);

  await button(page, "Amara won").click();
  const projector = await stage.visit(`/t/${id}/projector`, teacher, PROJECTOR);
  await projector.locator(".wall .mini-board").nth(3).waitFor();
  await save("projector", projector);
});
