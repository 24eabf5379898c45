import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { routeOf } from "./server";
import { audit, button, downloaded, inView, PHONE, sees, SMALL_PHONE, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

test("a game from the lobby, where markup in a name and in chat stays text", async () => {
  const [name, line] = ["<b>Eve</b>", '<img src=x onerror="document.title=1"> &amp; <i>hi</i>'];
  const eve = await stage.visit("/", await stage.signUp(name));
  const bob = await stage.visit("/", await stage.signUp("Wolfeschlegelsteinhausen"), PHONE);
  await sees(bob, "Nobody is waiting");
  await button(eve, "With anyone").first().click();
  await button(eve, "Create the game").click();
  await sees(eve, "It is in the lobby");
  await audit(eve);
  await sees(bob, name);
  await audit(bob);
  await button(bob, `Join ${name}`).click();

  await eve.getByLabel("Message", { exact: true }).fill(line);
  await eve.keyboard.press("Enter");
  for (const page of [eve, bob]) {
    assert.equal(await page.getByRole("log").locator("p").textContent(), `${name} ${line}`);
    assert.equal(await page.locator("main").locator("img, i, bdi b").count(), 0);
  }

  // This server has no organiser, so nobody would read a report.
  await button(bob, "Is this message a problem?").click();
  await button(bob, "Mute this player").waitFor();
  assert.equal(await button(bob, "Report it").count(), 0);

  const stranger = await stage.visit("/");
  await stranger.getByLabel("Games to watch").getByRole("link").click();
  await sees(eve, "1 watching");
  assert.equal(await stranger.getByRole("log").textContent(), "");
});

test("two who ask for anyone on the same terms are paired", async () => {
  const pages = [
    await stage.visit("/", await stage.signUp("Gil")),
    await stage.visit("/", await stage.signUp("Hal")),
  ];
  for (const game of ["Chess", "Snakes and ladders"]) {
    for (const page of pages) {
      await page.goto("/");
      await page.getByRole("region", { name: game }).getByText("With anyone").click();
    }
    await Promise.all(pages.map((page) => button(page, "Create the game").click()));
    const name = new RegExp(`${game}: (Gil vs Hal|Hal vs Gil)`);
    for (const page of pages) await page.getByRole("heading", { name }).waitFor();
  }
});

test("an offer shows its terms and its account, and ends when its maker has gone", async () => {
  const ida = await stage.signUp("Ida");
  const [maker, page] = [await stage.visit("/", ida), await stage.visit("/")];
  await sees(maker, "Your games will be kept here");
  const offer = (game: string, options: object) =>
    stage.api("/games", { game, options, seat: 0, label: "Kit", lobby: true, absence: 2 }, ida);
  await offer("chess", { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" });
  await offer("snakes", { board: "size 20\nladder 3 9", again_on: 6 });
  const lobby = page.getByLabel("Lobby");
  await lobby.getByText("You play Black. It starts from a set-up position.").waitFor();
  await lobby.getByText(/20 squares, with 1 ladder and 0 snakes.*Roll 6 to go again/).waitFor();
  assert.equal(await lobby.getByText("Kit (Ida)").count(), 2);
  await maker.close();
  await sees(page, "Nobody is waiting");
});

test("names complete, and one typed for this device does not become an invitation", async () => {
  await stage.signUp("Jasmine");
  const page = await stage.visit("/", await stage.signUp("Kai"));
  await button(page, "On this device").first().click();
  await page.getByLabel("The other player's name").fill("Jasmine");
  await page.getByLabel("A friend").check();
  assert.equal(await page.getByLabel("Their name").inputValue(), "");
  await page.getByLabel("Their name").fill("jas");
  await page.locator('datalist option[value="Jasmine"]').waitFor({ state: "attached" });
  await page.getByLabel("Their name").clear();
  await button(page, "Create the game").click();
  await sees(page, "Open seat");
});

test("home shows running games first, as live boards with whole names", async () => {
  const [lia, long] = [
    await stage.signUp("Lia"),
    await stage.signUp("Maximiliana Featherstonehaugh"),
  ];
  const path = await stage.game("chess", {}, long, lia);
  const page = await stage.visit("/", lia, SMALL_PHONE);
  const board = page.getByLabel("Your games").getByRole("link");
  await board.locator('[data-at="e2"]').waitFor();
  await sees(page, "Your game has started");
  await button(page, "Later").click();
  await stage.play(path, "e4", long);
  await board.locator('[data-at="e4"]').waitFor();
  await inView(board);
  const names = board.getByText(`${long.name} vs Lia`);
  assert.ok(await names.evaluate((text) => text.scrollWidth <= text.clientWidth));
  const game = await stage.api<{ seats: { connected: boolean }[] }>(routeOf(path));
  assert.equal(game.seats[1]?.connected, false);
  await audit(page);
});

test("a player's page searches their games, downloads them all, and keeps its place", async () => {
  const [ned, oz, pia] = [
    await stage.signUp("Ned"),
    await stage.signUp("Oz"),
    await stage.signUp("Pia"),
  ];
  const first = await stage.game("chess", {}, ned, pia);
  for (let round = 0; round < 44; round++)
    await stage.act(await stage.game("chess", {}, ned, oz), oz, { action: "resign" });
  await stage.act(first, ned, { action: "resign" });

  const page = await stage.visit("/players/Ned", oz, PHONE);
  const games = page.getByLabel("Finished games").getByRole("link");
  assert.equal(await games.first().getAttribute("href"), first);
  await audit(page);
  assert.equal(
    (await downloaded(page, "Download all chess games")).match(/\[Result /g)?.length,
    45,
  );

  await page.getByLabel("Result").selectOption("Lost");
  await games.nth(1).waitFor({ state: "detached" });
  await games.getByText("Ned vs Pia").waitFor();
  await page.getByLabel("Opponent").fill("oz");
  await sees(page, "No game fits");
  await page.getByLabel("Result").selectOption("Any");
  await games.first().waitFor();
  await page.getByLabel("To", { exact: true }).fill("2001-01-01");
  await sees(page, "No game fits");
  await page.getByLabel("To", { exact: true }).clear();

  await button(page, "Show more").click();
  await games.nth(35).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await games.nth(35).click();
  await sees(page, "Oz resigned");
  await page.reload();
  await sees(page, "Oz resigned");
  await page.goBack();
  await page.waitForFunction((place) => scrollY === place, scrolled);
  assert.equal(await page.getByLabel("Opponent").inputValue(), "oz");
});
