import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { audit, button, gone, sees, SMALL_PHONE, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

test("a rated game, from its set-up to the graph and the ladder, until the host hides them", async () => {
  const name = "<b>Ann</b> Wolfeschlegelstein";
  const [ann, bob, host] = [
    await stage.signUp(name),
    await stage.signUp("Bob"),
    await stage.signUp("Ms Lee"),
  ];
  await stage.admin("role", host.id, "host");
  const group = await stage.api<{ id: string }>("/groups", { name: "Juniors" }, host);
  await stage.api(`/groups/${group.id}/members`, { players: [ann.id, bob.id] }, host);

  const page = await stage.visit("/", ann, SMALL_PHONE);
  await button(page, "With a friend").first().click();
  await page.getByLabel("Rated").check();
  await button(page, "Create the game").click();
  await sees(page, "It counts for ratings");
  const game = new URL(page.url()).pathname;
  const other = await stage.visit(game, bob);
  await sees(other, "Chess · No clock · Rated");
  await button(other, "Join the game").click();
  await sees(page, "1500?");
  await stage.act(game, bob, { action: "resign" });
  await sees(page, "+162");
  await sees(other, "−162");
  await audit(page);

  const plan = { name: "Atomic cup", system: "swiss", rounds: 1, game: "chess", rated: true };
  const options = { variant: "atomic" };
  const { id } = await stage.api<{ id: string }>("/tournaments", { ...plan, options }, host);
  const entrants = [bob, ann].map((one) => ({ player: one.id, real: true }));
  await stage.api(`/tournaments/${id}/entrants`, { entrants }, host);
  const { pairings } = await stage.api<{ pairings: { white: number }[] }>(
    `/tournaments/${id}/rounds`,
    { round: 1 },
    host,
  );
  const result = pairings[0]?.white === 1 ? "1-0" : "0-1";
  await stage.api(`/tournaments/${id}/results`, { round: 1, board: 1, result }, host);
  await page.getByRole("link", { name }).last().click();
  const rating = page.getByRole("region", { name: "Rating" });
  await rating.getByRole("img", { name: "from 1500 to 1662" }).waitFor();
  await rating.getByLabel("Atomic").check();
  await rating.getByRole("img", { name: "from 1500 to 1338" }).waitFor();
  await page.getByRole("link", { name: /Atomic cup.*Place 2 of 2/ }).waitFor();
  await audit(page);

  await other.goto(`/groups/${group.id}`);
  await other.getByRole("link", { name: "Ladder" }).click();
  const rungs = other.getByRole("table", { name: "Ladder" }).locator("tbody tr");
  await sees(other, "1338?");
  assert.deepEqual(await rungs.allTextContents(), [`1${name}1662?1`, "2Bob1338?1"]);
  await audit(other);

  await stage.api("/settings", { ratings: false }, host);
  await gone(other, "1338?");
  await rating.waitFor({ state: "detached" });
});
