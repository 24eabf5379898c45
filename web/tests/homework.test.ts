/** A teacher gives homework, a child solves it on a phone, and the teacher sees and prints that. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { cell, holds, tap, type } from "./board";
import { audit, button, downloaded, gone, HOST, inView, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const PGN = `[ChapterName "Knight fork"]
[FEN "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1"]

{ Win the rook. } 1. Nc7+ { Both at once! } (1. Nd6+ { Only a check. }) 1... Kd7 2. Nxa8 *

[ChapterName "Only a position"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]

*

[ChapterName "Back rank"]
[FEN "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1"]

1. Ra1 Rxa1# *`;

const [teacher, ann] = [await stage.signUp("Ms Day"), await stage.signUp("=Ann")];
await stage.admin("role", teacher.id, "host");
const group = await stage.api<{ id: string }>("/groups", { name: "Class 4" }, teacher);
await stage.api(`/groups/${group.id}/members`, { players: [ann.id] }, teacher);

test("homework goes from a study to a child, and its results come back", async () => {
  const study = await stage.api<{ id: string }>("/studies", { name: "Week 1", pgn: PGN }, teacher);
  const desk = await stage.visit(`/homework/new?study=${study.id}`, teacher);
  await sees(desk, "2. Only a position has no moves, so it is left out.");
  await desk.getByLabel("Due date").fill("2027-01-08");
  await audit(desk);
  await button(desk, "Give 2 exercises").click();
  await sees(desk, "Finished: 0 of 1");

  const phone = await stage.visit("/", ann, { ...PHONE, viewport: { width: 360, height: 640 } });
  await phone.getByRole("link", { name: /Week 1.*Fri.*8.*0 of 2 done/ }).click();
  await sees(phone, "Win the rook.");
  await tap(phone, "b5b6");
  await sees(phone, /knight.*move/i);
  await stage.api(`/players/${ann.id}`, { language: "ar" }, ann);
  await sees(phone, /الحصان.*b5/);
  await stage.api(`/players/${ann.id}`, { language: "" }, ann);
  await sees(phone, /knight.*move/i);
  await tap(phone, "b5d6");
  await sees(phone, "Only a check.");
  await holds(phone, "b5, white knight");

  // The answer to a right move is lost, and the move is sent again.
  await phone.route(
    /moves$/,
    (route) =>
      route
        .fetch({ url: route.request().url().replace(HOST, "127.0.0.1") })
        .then(() => route.abort()),
    { times: 1 },
  );
  await tap(phone, "b5c7");
  await holds(phone, "d7, black king");
  await sees(phone, "Both at once!");
  await phone.reload();
  await holds(phone, "c7, white knight");
  await type(phone, "h3");
  await button(phone, "Hint").click();
  await sees(phone, "Move the piece on c7.");
  await inView(cell(phone, "a1"), cell(phone, "h8"), button(phone, "Hint"));
  await audit(phone);
  await tap(phone, "c7a8");
  await button(phone, "Next exercise").click();
  await sees(phone, "Black mates in 1 move.");
  await holds(phone, "a1, white rook");
  await tap(phone, "a2a1");
  await sees(phone, "You have finished every exercise!");

  // A second go changes nothing of what the teacher sees.
  await button(phone, "Try again").tap();
  await holds(phone, "a1, white rook");
  await tap(phone, "h7h6");
  await sees(phone, "That is not it.");
  await button(phone, "Show the solution").tap();
  await holds(phone, "a1, black rook");

  await desk.getByRole("cell", { name: "Solved at once" }).waitFor();
  await desk.getByRole("cell", { name: "Solved with a hint (2 wrong moves)" }).waitFor();
  await audit(desk);
  assert.equal(
    await downloaded(desk, "Results as CSV"),
    '\uFEFF"Name","Solved","Knight fork","Back rank"\r\n' +
      `"'=Ann","2","Solved with a hint","Solved at once"\r\n`,
  );
  for (const [name, words] of [
    ["Worksheet", "Find the best move for White."],
    ["Answers", "1. Nc7+ Kd7 2. Nxa8"],
    ["A sheet for each child", "Exercises solved: 2 of 2"],
  ] as const) {
    await desk.getByRole("link", { name }).click();
    await sees(desk, words);
    if (name !== "Answers") await gone(desk, /Nc7/);
    await desk.goBack();
  }
});

test("a child makes practice of the first set, and of a file of puzzles", async () => {
  const page = await stage.visit("/homework/new", ann);
  await page.getByLabel("The first set").check();
  await button(page, "Make the study").click();
  await page.getByLabel("1. Mate in one", { exact: true }).waitFor();
  await page.getByLabel("The first set").check();
  await button(page, "Make the study").click();
  await button(page, "Practise").click();
  await sees(page, "0 of 24 done");
  const { studies } = await stage.api<{ studies: { size: number }[] }>("/studies", undefined, ann);
  assert.equal(studies.filter(({ size }) => size === 24).length, 1);
  const arabic = await stage.visit(page.url(), ann, { locale: "ar" });
  await sees(arabic, "كش مات في نقلة");
  await page.goto("/homework/new");

  await page.getByLabel("A puzzle file").check();
  const rows = [
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags",
    "a,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1,d1a1 a2a1,600,80,90,10,mate mateIn1,,",
    "b,r2k4/8/8/1N6/8/8/7P/4K3 b - - 0 1,d8e8 b5c7 e8d7 c7a8,hard,80,90,10,fork short,,",
  ];
  const file = { name: "puzzles.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await page.getByLabel("Theme", { exact: true }).selectOption("Fork");
  await button(page, "Make the study").click();
  await sees(page, 'Line 3: The rating "hard" is not a number.');
  await button(page, "Practise").click();
  await sees(page, "0 of 1 done");
  await sees(page, "Exercise 1");
  await holds(page, "e8, black king");
});
