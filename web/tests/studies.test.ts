/** Studies: PGN in and out, saving through trouble, two tabs, readers, and exercises. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { fromFlat, type Flat, nodeAt, type Tree } from "../src/analysis/notebook/tree";
import { reconcile } from "../src/analysis/study/reconcile";
import { cell, reaches, type } from "./board";
import { bring, comment, exported, inWindow, lists, moveList, signInAs } from "./notes";
import { type Account, answer, audit, button, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const [ann, bob] = [await stage.signUp("Ann"), await stage.signUp("Bob")];

interface Study {
  id: string;
  name: string;
  chapters: { id: string; name: string; fen: string }[];
}

const read = (id: string, as = ann) => stage.api<Study>(`/studies/${id}`, undefined, as);
const studyOn = (page: Page, as = ann) => read(page.url().split("/")[4] ?? "", as);
const inState = (page: Page, state: string) =>
  page.locator(".save-state").getByText(state, { exact: true }).waitFor();

async function stored({ id, chapters }: Study, index = 0, as: Account = ann) {
  const route = `/studies/${id}/chapters/${chapters[index]?.id ?? ""}`;
  return (await stage.api<{ pgn: string }>(route, undefined, as)).pgn
    .replace('[Event "?"]', "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The line after a node, as PGN without move numbers. */
function lineAfter(tree: Tree, id: number): string {
  const move = (at: number) => {
    const { san, nags = [], comment, commands } = nodeAt(tree, at);
    const words = [comment, commands?.comment].filter(Boolean).join(" ");
    return [san, ...nags.map((nag) => `$${nag}`), words && `{${words}}`].filter(Boolean).join(" ");
  };
  const [first, ...others] = nodeAt(tree, id).children;
  if (first === undefined) return "";
  const variations = others.map((one) => `(${`${move(one)} ${lineAfter(tree, one)}`.trim()})`);
  return [move(first), ...variations, lineAfter(tree, first)].join(" ").trim();
}

test("a merge keeps what each side did", async () => {
  const treeOf = async (moves: string) =>
    fromFlat(await stage.api<Flat>("/chess/pgn/read", { pgn: `${moves} *` }));
  const cases: [rule: string, base: string, mine: string, theirs: string, want: string][] = [
    ["the line saved first is the main one", "e4", "e4 c5", "e4 e5 Nf3", "e4 e5 (c5) Nf3"],
    ["the same move is added once", "e4", "e4 e5 Nf3", "e4 e5", "e4 e5 Nf3"],
    ["each deletion holds", "e4 (d4) (c4) e5", "e4 (d4) e5", "e4 (c4) e5", "e4 e5"],
    ["my work outlasts their deletion", "e4 e5 Nf3", "e4 e5 Nf3 {a}", "e4", "e4 e5 Nf3 {a}"],
    ["their work outlasts my deletion", "e4 e5", "e4", "e4 e5 Nf3", "e4 e5 Nf3"],
    ["my promotion holds", "e4 (d4)", "d4 (e4)", "e4 (d4) (c4)", "d4 (e4) (c4)"],
    ["their promotion holds", "e4 (d4)", "e4 (d4) e5", "d4 (e4)", "d4 (e4 e5)"],
    ["a comment changed by one", "e4 {a} e5 {b}", "e4 {c} e5 {b}", "e4 {a} e5", "e4 {c} e5"],
    ["a comment changed by both", "e4 {a}", "e4 {b}", "e4 {c}", "e4 {c b}"],
    ["a comment typed further", "e4", "e4 {good move}", "e4 {good}", "e4 {good move}"],
    ["glyphs", "e4 $1 $14", "e4 $14 $36", "e4 $1 $40", "e4 $36 $40"],
    [
      "arrows",
      "e4 {[%cal Ga1a2]}",
      "e4 {[%cal Ga1a2,Rb1b2]}",
      "e4 {[%csl Gd4]}",
      "e4 {[%csl Gd4][%cal Rb1b2]}",
    ],
    ["twin variations", "e4 (e4 e5)", "e4 (e4 e5 {a})", "e4 (e4 e5) c5", "e4 (e4 e5 {a}) c5"],
  ];
  const found = [];
  for (const [rule, base, mine, theirs] of cases) {
    const merged = reconcile(await treeOf(base), await treeOf(mine), await treeOf(theirs));
    found.push([rule, lineAfter(merged, 0)]);
  }
  assert.deepEqual(
    found,
    cases.map(([rule, , , , want]) => [rule, want]),
  );
});

const LUCENA = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1";
const EXPORT = `[Event "Endings: Lucena"]
[StudyName "Endings"]
[ChapterName "Lucena"]
[Annotator "A \\"coach\\""]
[FEN "${LUCENA}"]
[SetUp "1"]
[Orientation "black"]

{ Build a bridge. } { [%csl Gb8][%cal Gc1c4] }
1. Rd1+ { [%anno "Ann", ann] Check first } Ke7 *

[Event "Endings: Faulty"]

1. e5 *

[Event "Endings: Sicilian"]
[ChapterName "Sicilian"]

1. e4 c5 *
`;

test("a file becomes a study, which is edited, ordered, shared, copied and deleted", async () => {
  const page = await stage.visit("/studies", ann);
  await sees(page, "A study keeps games");
  const file = { name: "export.pgn", mimeType: "text/plain", buffer: Buffer.from(EXPORT) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page
    .getByRole("alert")
    .getByText(/line 14/i)
    .waitFor();
  await button(page, "Leave out the faulty games").click();
  await lists(page, "Build a bridge.");
  assert.doesNotMatch(await moveList(page).innerText(), /%/);
  assert.equal(await page.locator(".shapes [role=img]").count(), 2);
  assert.equal(await page.locator("[data-cell]").first().getAttribute("data-cell"), "h1");

  await cell(page, "d4").click({ button: "right" });
  await page.keyboard.press("n");
  await lists(page, "c5");
  await page.keyboard.press("End");
  await sees(page, "Sicilian Defense");
  await audit(page);

  await button(page, "Chapters").click();
  await button(page, "Move up").click();
  await page.locator(".chapter-list button").first().getByText("Sicilian").waitFor();
  await page.getByLabel("Name").fill("Open games");
  await button(page, "Rename").click();
  await page.locator(".chapter-list").getByText("Open games").waitFor();
  await button(page, "Add a chapter").click();
  await button(page, "Use the position on the board").click();
  await answer(page, "Add");
  await page.locator('.chapter-list [aria-current="true"]').getByText("Chapter 3").waitFor();
  const pgn = (await exported(page)).replace(/\s+/g, " ");
  assert.match(
    pgn,
    /"Open games".* 1\. e4 c5 \*.*"Lucena".*\[FEN "rnbqkbnr\/pp1ppppp\/8\/2p5\/4P3\//,
  );
  for (const kept of ['"A \\"coach\\""', "[%csl Gb8,Gd4][%cal Gc1c4]", '[%anno "Ann", ann]'])
    assert.ok(pgn.includes(kept), `${kept} in ${pgn}`);

  const study = await studyOn(page);
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const reader = await stage.visit(`/studies/${study.id}`, bob, phone);
  await sees(reader, "No such study");
  await button(page, "Study").click();
  await page.getByLabel("Who can see it").selectOption("Anyone with the link");
  await page.getByLabel("Link to the study").waitFor();
  await reader.reload();
  await inState(reader, "Read only");
  await inWindow(reader, reader.locator(".sidebar"));
  await audit(reader);
  await cell(reader, "d2").tap();
  await cell(reader, "d4").tap();
  await sees(reader, "Your changes are not kept");
  await button(reader, "Study").click();
  await button(reader, "Save a copy").click();
  await inState(reader, "Saved");
  const copy = await studyOn(reader, bob);
  assert.deepEqual([copy.name, copy.chapters.length], ["Copy of Endings", 3]);
  assert.doesNotMatch(await stored(study), /d4/);

  await button(page, "Delete the study").click();
  await answer(page, "Delete");
  await sees(page, "A study keeps games");
});

test("edits outlast a lost answer, a reload, a restart, another tab and a deletion", async () => {
  const study = await stage.api<Study>("/studies", { name: "Two", pgn: "1. e4 *\n\n1. d4 *" }, ann);
  const page = await stage.visit(`/studies/${study.id}`, ann);
  page.on("dialog", (asked) => void asked.accept());
  await lists(page, "e4");
  await page.keyboard.press("End");

  // The save arrives, but its answer does not, and what it saved is then changed again.
  const saves = "**/chapters/*";
  await page.route(saves, async (route) => {
    const request = route.request();
    if (request.method() === "GET") return route.continue();
    await stage.api(
      new URL(request.url()).pathname.slice(3),
      request.postDataJSON() as object,
      ann,
    );
    await route.abort();
  });
  await comment(page).fill("first try");
  await inState(page, "Not saved");
  await comment(page).fill("best by test");
  await page.unrouteAll({ behavior: "wait" });
  await stage.stop("SIGKILL");
  await page.goto("about:blank");
  await stage.start();
  await page.goto("/studies");
  assert.equal(await stored(study), "1. e4 {first try} *");
  await signInAs(page, bob);
  await page.locator(".study-list, .empty").waitFor();
  assert.equal(await page.getByText("not saved").count(), 0);
  await signInAs(page, ann);
  await sees(page, "has changes on this device that are not saved");
  await page.getByRole("link", { name: "Two", exact: true }).click();
  await lists(page, "best by test");
  await inState(page, "Saved");
  assert.equal(await stored(study), "1. e4 {best by test} *");

  // This tab hears nothing of the other's save until its own is refused.
  await page.route(`**/v1/studies/${study.id}`, (route) => route.abort());
  const other = await stage.visit(`/studies/${study.id}`, ann);
  await lists(other, "best by test");
  for (const [tab, move] of [
    [other, "e5"],
    [page, "c5"],
  ] as const) {
    await tab.keyboard.press("End");
    await type(tab, move);
    await reaches(tab, move);
    await inState(tab, "Saved");
  }
  await sees(page, "Both sets of changes are kept");
  await reaches(page, "c5");
  assert.equal(await stored(study), "1. e4 {best by test} 1... e5 (1... c5) *");

  await button(other, "Chapters").click();
  await button(other, "Delete the chapter").click();
  await answer(other, "Delete");
  await lists(other, "d4");
  await comment(page).fill("too late");
  await sees(page, "Your version is on the analysis board");
  await page.getByRole("link", { name: "Analysis" }).click();
  await button(page, "Open").click();
  await page.getByRole("button", { name: /^Two/ }).click();
  await lists(page, /c5\s*too late/);
});

test("a finished game, its blunders and a linked position go into a study", async () => {
  const path = await stage.game("chess", {}, ann, bob);
  await stage.play(path, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", ann, bob);
  const page = await stage.visit(path.replace("/g/", "/analysis/"), bob);
  await button(page, "Make exercises of my blunders").click();
  await sees(page, "This makes 1 exercise.");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("heading", { name: "Make exercises of my blunders" }).waitFor();
  await answer(page, "Practise");
  await sees(page, "Find the best move for Black.");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("/studies");
  await page.getByRole("link", { name: /^Blunders/ }).click();
  await inState(page, "Saved");
  // These are the moves that guard f7.
  const exercise =
    /\[FEN "r1bqkbnr\/pppp1ppp\/2n5\/4p2Q\/2B1P3\/.* 3\.\.\. (g6|Qe7|Qf6|Nh6) \(3\.\.\. Nf6 \$4/;
  assert.match(await stored(await studyOn(page, bob), 0, bob), exercise);

  await comment(page).fill("long ".repeat(60_000));
  await sees(page, "cannot be saved");
  await button(page, "Undo").click();
  await inState(page, "Saved");

  await bring(page, "1. a3 *");
  await answer(page, "Add");
  await lists(page, "a3");

  await page.goto(`/analysis?fen=${LUCENA}&shapes=Rc1c4`);
  await type(page, "Rc4");
  await reaches(page, "Rc4");
  await page.reload();
  await button(page, "Save").click();
  await page.getByRole("dialog").getByLabel("Study").selectOption("Blunders");
  await answer(page, "Save");
  await inState(page, "Saved");
  const study = await studyOn(page, bob);
  assert.equal(study.chapters[2]?.fen, LUCENA);
  assert.match(await stored(study, 2, bob), /\{\[%cal Rc1c4\]\} 1\. Rc4 \*$/);
});
