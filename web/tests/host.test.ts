/** A teacher, with no command but `serve`, gets a class signed in and looks after it.
 * The tests follow on from each other. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import {
  becomeHost,
  type Card,
  link,
  makeGroup,
  putCardsAway,
  readCards,
  typeList,
} from "./console";
import { Proxy } from "./proxy";
import { type Account, answer, audit, button, gone, PHONE, sees, Stage } from "./stage";

const MARKUP = "<b>Cy</b> & co";
const stage = await Stage.onTerminal("--join-code", "green-room");
const proxy = await Proxy.to(stage.port);
const [desk, teacher] = await becomeHost(stage, "Ms Day");
const tablet = await stage.visit("/", undefined, PHONE);
after(async () => {
  await proxy.close();
  await stage.close();
});

let group = "";
const cards = new Map<string, Card>();
const card = (name: string) => cards.get(name) ?? assert.fail(`no card for ${name}`);

async function collectCards(page: Page): Promise<string[]> {
  const printed = await readCards(page);
  for (const one of printed) cards.set(one.name, one);
  return printed.map(({ name }) => name);
}

const storage = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const row = (page: Page, name: string | RegExp) =>
  page.getByRole("list", { name: "Players" }).getByRole("button", { name });

async function flip(page: Page, name: string, checked: boolean) {
  await page.getByRole("switch", { name, checked: !checked }).click();
  await page.getByRole("switch", { name, checked }).waitFor();
}

async function scan(name: string) {
  await tablet.goto(card(name).link);
  await sees(tablet, `Hello, ${name}`);
}

test("the host's link leaves the address, and works once", async () => {
  assert.equal(desk.url(), `${stage.url}/host`);
  await tablet.goto(await stage.says(/(\/host#claim=[\w-]+)\s/));
  await tablet.getByLabel("Your name").fill("Usurper");
  await button(tablet, "Become the host").click();
  await tablet.locator(".fault").waitFor();
  await button(tablet, "Not now").click();
  await sees(tablet, "This server is for its members");
});

test("a pasted list becomes cards, which outlast a reload and are then put away", async () => {
  group = await makeGroup(desk, "Class 4B");
  await typeList(
    desk,
    `First name\tSurname\nAnn\tLee\nBob\tRay\n${MARKUP}\t\nMs\tDay\nNot\tHere\nComputer\t`,
  );
  await desk.getByLabel("Not Here").uncheck();
  assert.equal(await desk.getByRole("checkbox", { name: "Ms Day Taken" }).isChecked(), false);
  await sees(desk, 'Line 7: the name "Computer" is reserved.');
  await audit(desk);
  await button(desk, "Add 3 players").click();
  await button(desk, "Print").waitFor();
  await desk.reload();
  assert.deepEqual(await collectCards(desk), ["Ann Lee", "Bob Ray", MARKUP]);

  await desk.emulateMedia({ media: "print" });
  assert.equal(await desk.locator("button:visible, h1:visible").count(), 0);
  assert.equal(await desk.locator(".qr:visible").count(), 3);
  await desk.emulateMedia({ media: "screen" });
  await putCardsAway(desk);
  await row(desk, "Ann Lee Offline").waitFor();
  assert.ok(!(await storage(desk)).includes(card("Ann Lee").code));
});

test("a card signs a child in, and a device keeps them only if it is their own", async () => {
  await scan("Bob Ray");
  assert.equal(tablet.url(), `${stage.url}/`);
  await button(tablet, "No, only me").click();
  assert.ok((await storage(tablet)).includes(card("Bob Ray").code));

  await scan("Ann Lee");
  await button(tablet, "Yes, it is shared").click();
  assert.ok(!(await storage(tablet)).includes(card("Ann Lee").code));
  await tablet.goBack();
  assert.doesNotMatch(tablet.url(), /code/);
  await link(tablet, /Class 4B/).click();
  await link(tablet, /Ms Day.*Organiser/).waitFor();
  assert.equal(await tablet.getByText(/Add players|Settings|^Organise$/).count(), 0);

  await desk.getByLabel("Online only").check();
  await row(desk, "Ann Lee Online").waitFor();
  await gone(desk, "Bob Ray");
  await desk.getByLabel("Online only").uncheck();
});

test("a file's columns and alphabet can be chosen, and a lost answer doubles nobody", async () => {
  const session = await stage.api<Account>("/sessions", { code: teacher.code });
  const phone = await stage.visit(`/groups/${group}/add`, session, {
    ...PHONE,
    baseURL: proxy.url,
  });
  // In Windows-1250, A3 is Ł.
  const buffer = Buffer.from("Nowak;\xa3ucja;4B\nLee;Ann;4B\n", "latin1");
  await phone
    .locator("[type=file]")
    .setInputFiles({ name: "4b.csv", mimeType: "text/csv", buffer });
  await phone.getByLabel("Column 2").check();
  await phone.getByLabel("Column 1").check();
  await phone.getByLabel("alphabet").selectOption("Central European");
  await phone.getByLabel("Łucja Nowak").waitFor();
  await phone.getByRole("checkbox", { name: "Ann Lee Taken" }).check();
  proxy.loseAnswersTo = /\/enrol /;
  await button(phone, "Add 2 players").click();
  await sees(phone, "The server did not answer");
  proxy.mend();
  await button(phone, "Add 2 players").click();
  const printed = await readCards(phone);
  const names = ["Łucja Nowak", "Ann Lee 2"];
  assert.deepEqual(
    printed.map(({ name }) => name),
    names,
  );
  for (const { name, code } of printed)
    assert.equal((await stage.api<Account>("/sessions", { code })).name, name);
  await audit(phone);

  await button(phone, "Ms Day").click();
  await button(phone, "Sign out").click();
  await answer(phone, "Sign out");
  await sees(phone, "This server is for its members");
  assert.doesNotMatch(await storage(phone), /Nowak/);
  await phone.context().close();
});

test("a child is renamed, muted, blocked, given a new card and erased", async () => {
  await tablet.goto("/");
  await row(desk, "Ann Lee Online").click();
  await desk.getByLabel("Name", { exact: true }).fill("bob ray");
  await button(desk, "Rename").click();
  await desk.getByRole("dialog").getByText(/taken/).waitFor();
  await desk.getByLabel("Name", { exact: true }).fill("Annie");
  await button(desk, "Rename").click();
  await sees(tablet, "Hello, Annie");
  await flip(desk, "Muted", true);
  await audit(desk);

  await desk.getByRole("switch", { name: "Blocked" }).click();
  await answer(desk, "Block");
  await sees(tablet, "has blocked");
  await flip(desk, "Blocked", false);

  await button(desk, "New card").click();
  await answer(desk, "Make it, and sign out every device");
  assert.deepEqual(await collectCards(desk), ["Annie"]);
  await tablet.goto(card("Ann Lee").link);
  await sees(tablet, "This card does not work");
  await scan("Annie");
  await putCardsAway(desk);
  await row(desk, /Annie.*Muted/).waitFor();

  await desk.getByLabel("Find a player").fill("<B>");
  await gone(desk, "Annie");
  await row(desk, MARKUP).click();
  await button(desk, "Erase this player").click();
  await answer(desk, "Erase for good");
  await sees(desk, "Nobody fits.");
  await assert.rejects(stage.api("/sessions", { code: card(MARKUP).code }), /bad_code/);
});

test("a new organiser gets the screens at once, without the host's part or group", async () => {
  await link(desk, "Organise").click();
  await link(desk, "Players").click();
  await row(desk, "Annie").click();
  await desk.getByRole("radio", { name: "Organiser" }).click();
  await answer(desk, "Change the role");
  await link(tablet, "Organise").click();
  await link(tablet, "Players").click();
  await sees(tablet, "There are no players yet.");
  assert.equal(await link(tablet, "Server").count(), 0);

  await desk.getByRole("radio", { name: "Player" }).click();
  await answer(desk, "Change the role");
  await sees(tablet, "For organisers");
  await answer(desk, "Close");
});

test("a colleague joins a group's organisers, and moves a child to a group of their own", async () => {
  const colleague = await stage.signUp("Mr Oak", "green-room");
  await stage.api(`/players/${colleague.id}`, { role: "organiser" }, teacher);
  await desk.goto(`/groups/${group}/settings`);
  await desk.getByLabel("Another organiser").fill("Mr Oak");
  await button(desk, "Add").click();
  await button(desk, "Take out Mr Oak").waitFor();
  await audit(desk);

  const page = await stage.visit("/host", colleague);
  const own = await makeGroup(page, "Chess club");
  await page.goto(`/groups/${group}`);
  await row(page, "Ann Lee 2").click();
  assert.equal(await page.getByRole("radio").count(), 0);
  await page.getByRole("dialog").getByText("Groups").click();
  await page.getByLabel("Chess club").click();
  await page.getByRole("checkbox", { name: "Chess club", checked: true }).waitFor();
  await page.getByRole("checkbox", { name: "Class 4B" }).click();
  await answer(page, "Take them out");
  await page.getByRole("checkbox", { name: "Class 4B", checked: false }).waitFor();
  await page.goto(`/groups/${own}`);
  await row(page, "Ann Lee 2").waitFor();

  await button(desk, "Take out Mr Oak").click();
  await answer(desk, "Take them out");
  await gone(desk, "Mr Oak");
  await page.goto(`/groups/${group}`);
  await sees(page, "No such group");
  await page.context().close();
  await link(desk, "Organise").click();
});

test("a setting reaches open screens, the backup is a database, and the log tells all", async () => {
  await button(tablet, "Annie").click();
  await tablet.getByLabel("A new player's name").waitFor();
  await link(desk, "Server").click();
  await flip(desk, "Sign-ups", false);
  await gone(tablet, "A new player's name");

  const saved = desk.waitForEvent("download");
  await button(desk, "Download a backup").click();
  const backup = readFileSync(await (await saved).path());
  assert.equal(backup.toString("latin1", 0, 15), "SQLite format 3");
  assert.ok(backup.includes("Łucja Nowak"));

  const cup = { name: "Cup", system: "swiss", rounds: 1, game: "chess" };
  const route = `/tournaments/${(await stage.api<{ id: string }>("/tournaments", cup, teacher)).id}`;
  for (const name of ["Pat", "Quinn"]) await stage.api(`${route}/entrants`, { name }, teacher);
  await stage.api(`${route}/rounds`, { round: 1 }, teacher);
  for (const result of ["1-0", "1/2-1/2"])
    await stage.api(`${route}/results`, { round: 1, board: 1, result }, teacher);
  await link(desk, "Log").click();
  await sees(desk, "Ms Day became the host.");
  const told = (await desk.locator(".acts p").allInnerTexts()).join("\n");
  for (const act of [
    "made 3 new players. · Class 4B",
    "muted Annie.",
    "erased a player.",
    "made Annie an organiser.",
    "turned sign-ups off.",
    "corrected board 1 in round 1 of Cup to 1/2-1/2.",
  ])
    assert.ok(told.includes(`Ms Day ${act}`), `${act} is not in:\n${told}`);
  assert.doesNotMatch(told, /Ms Day:|Cy/);
});

test("a group gets new cards, is opened and is deleted", async () => {
  await desk.goto(`/groups/${group}`);
  await button(desk, "New cards").click();
  await answer(desk, "Make new cards");
  const { code } = card("Bob Ray");
  assert.deepEqual((await collectCards(desk)).sort(), ["Annie", "Bob Ray", "Łucja Nowak"]);
  await assert.rejects(stage.api("/sessions", { code }), /bad_code/);

  await desk.goBack();
  await sees(desk, "waiting to be printed: 3");
  await link(desk, "Settings").click();
  const tag = desk.locator(".tag", { hasText: "Closed group" });
  await tag.waitFor();
  await desk.getByRole("switch", { name: "Closed group" }).click();
  await answer(desk, "Open the group");
  await tag.waitFor({ state: "detached" });
  await button(desk, "Delete the group").click();
  await answer(desk, "Delete the group");
  await link(desk, /Chess club/).waitFor();
  assert.equal(await link(desk, /Class 4B/).count(), 0);
});
