/** The evening of docs/organisers/README.md, from an empty database and with no command but `serve`. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { type as typeMove } from "./board";
import { becomeHost, link, makeGroup, putCardsAway, readCards, typeList } from "./console";
import { PROGRAM } from "./server";
import { answer, button, downloaded, sees, Stage } from "./stage";

const NAMES = "Ann Bob Cy Dee Eve Fay Gus Hal Ivy Jo Łucja <i>Zoë".split(" ");
const [LATECOMER, NO_SHOW] = ["Jo", "Hal"];
const FOOLS_MATE = ["f3", "e5", "g4", "Qh4"];

const stage = await Stage.onTerminal("--rate-limit", "on");
const [desk] = await becomeHost(stage, "Ms Day");
after(() => stage.close());

const devices = new Map<string, Page>();
const deviceOf = (name: string) => devices.get(name) ?? assert.fail(`${name} has no device`);

/** The score that the teacher would keep on paper. */
const points = new Map(NAMES.map((name) => [name, 0]));
const award = (name: string, more: number) => points.set(name, (points.get(name) ?? 0) + more);

interface Board {
  number: number;
  white: string;
  black: string;
}

const tab = (name: string) => desk.getByRole("radio", { name, exact: true }).check();

/** Gives the boards of the draft, and scores its bye. */
async function pair(round: number): Promise<Board[]> {
  await button(desk, "Pair next round").click();
  await button(desk, `Start round ${round}`).waitFor();
  const rows = await desk
    .locator(".draft li")
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll("bdi")].map((name) => name.textContent)),
    );
  return rows.flatMap(([white = "", black], index) => {
    if (!black) award(white, 1);
    return black ? [{ number: index + 1, white, black }] : [];
  });
}

/** The game must open on both screens unasked. Black wins. */
async function play(round: number, { number, white, black }: Board) {
  for (const [ply, move] of FOOLS_MATE.entries()) {
    const device = deviceOf(ply % 2 ? black : white);
    await sees(device, `Round ${round}, board ${number}`);
    await sees(device, /^Your turn$/);
    await typeMove(device, move);
    if (ply < 3) await device.getByText(move, { exact: true }).first().waitFor();
  }
  award(black, 1);
}

async function enter({ number }: Board, words: string) {
  await button(desk, `Change board ${number}`).click();
  await answer(desk, words);
}

test("twelve children sign in with the cards of a pasted list", async () => {
  await makeGroup(desk, "Class 4B");
  await typeList(desk, NAMES.join("\n"));
  await button(desk, "Add 12 players").click();
  const cards = await readCards(desk);
  await putCardsAway(desk);
  for (const { name, link: scanned } of cards) {
    const device = await stage.visit(scanned);
    await button(device, "No, only me").click();
    devices.set(name, device);
  }
  assert.deepEqual([...devices.keys()], NAMES);
  const online = desk
    .getByRole("list", { name: "Players" })
    .getByRole("button", { name: /Online/ });
  await online.nth(NAMES.length - 1).waitFor();
});

test("round 1 has a real board, and its result is corrected", async () => {
  await desk.getByRole("link", { name: "Plyboard" }).click();
  await link(desk, "New tournament").click();
  await desk.getByLabel("Rated").check();
  await button(desk, "Make the tournament").click();
  await button(desk, "Tick all online").click();
  await sees(desk, "12 players are here.");
  await desk.getByRole("checkbox", { name: LATECOMER, exact: true }).click();
  await sees(desk, "11 players are here.");

  const [real, ...rest] = await pair(1);
  assert.ok(real);
  await button(desk, "Screen for board 1").click();
  await button(desk, "Real board for board 1").waitFor();
  await button(desk, "Start round 1").click();
  await Promise.all(rest.map((board) => play(1, board)));
  await button(desk, `${real.white} won`).click();
  await sees(desk, "Round 1 has all its results.");
  await enter(real, "Draw");
  await sees(desk, "½–½");
  award(real.white, 0.5);
  award(real.black, 0.5);
  await deviceOf(rest[0]?.white ?? "").waitForURL(/\/t\//);
});

test("round 2 has a latecomer", async () => {
  await tab("Players");
  await desk.getByRole("checkbox", { name: LATECOMER, exact: true }).click();
  await button(desk, `Change ${LATECOMER}`).waitFor();
  const boards = await pair(2);
  assert.equal(boards.length, 6);
  await button(desk, "Start round 2").click();
  await Promise.all(boards.map((board) => play(2, board)));
});

test("round 3 has a child who has gone home", async () => {
  await deviceOf(NO_SHOW).close();
  const boards = await pair(3);
  await button(desk, "Start round 3").click();
  for (const board of boards) {
    if (board.white !== NO_SHOW && board.black !== NO_SHOW) continue;
    await enter(board, `${NO_SHOW} did not come`);
    award(board.white === NO_SHOW ? board.black : board.white, 1);
  }
  const attended = boards.filter(({ white, black }) => white !== NO_SHOW && black !== NO_SHOW);
  await Promise.all(attended.map((board) => play(3, board)));
});

test("the printed standings agree with the score on paper, and the TRF checks", async () => {
  await link(desk, "Print the standings").click();
  await desk.emulateMedia({ media: "print" });
  await desk.locator(".event-sheet tbody tr").first().waitFor();
  const printed = await desk.locator(".event-sheet tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const score = row.querySelector(".points")?.textContent ?? "";
      return [row.querySelector("th")?.textContent, Number(score.replace("½", ".5"))] as const;
    }),
  );
  assert.deepEqual(new Map(printed), points);
  const scores = printed.map(([, score]) => score);
  assert.deepEqual(
    scores,
    [...points.values()].sort((a, b) => b - a),
  );
  assert.equal(await desk.locator("button:visible").count(), 0);

  await desk.emulateMedia({ media: "screen" });
  await link(desk, "Back to the tournament").click();
  await tab("More");
  const file = join(stage.folder, "night.trf");
  writeFileSync(file, await downloaded(desk, "Report file (TRF)"));
  assert.match(
    execFileSync(PROGRAM, ["tournament", "check", file], { encoding: "utf8" }),
    /3 rounds/,
  );
});
