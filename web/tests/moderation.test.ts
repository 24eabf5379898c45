/** Reporting and muting chat, what an organiser does about it, and the referee's controls. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { routeOf } from "./server";
import { answer, audit, button, gone, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

const [host, ann, bob] = [
  await stage.signUp("Ms Day"),
  await stage.signUp("Ann"),
  await stage.signUp("Bob"),
];
await stage.admin("role", host.id, "host");
const group = await stage.api<{ id: string }>("/groups", { name: "Class 4" }, host);
await stage.api(`/groups/${group.id}/members`, { players: [ann.id, bob.id] }, host);

test("a child reports a line and mutes its author, and an organiser removes it", async () => {
  const rude = "<img src=x onerror=alert(1)> you are slow";
  const game = await stage.game("chess", {}, ann, bob);
  const say = (text: string) => stage.api(`${routeOf(game)}/chat`, { text }, bob);
  await say(rude);
  const child = await stage.visit(game, ann, PHONE);
  await sees(child, "Organisers can read reported messages");
  await button(child, "Is this message a problem?").click();
  await answer(child, "Report it");
  await sees(child, "An organiser can now read it.");
  await audit(child);
  await answer(child, "Mute this player");
  await child.getByRole("dialog").waitFor({ state: "detached" });
  await gone(child, rude);
  await say("sorry");
  await button(child, "Muted players").click();
  await answer(child, "Unmute Bob");
  await sees(child, "You have not muted anyone.");
  await answer(child, "Close");
  await sees(child, "sorry");
  await sees(child, rude);

  const teacher = await stage.visit("/host/reports", host, PHONE);
  await sees(teacher, rude);
  await sees(teacher, "Reported by Ann");
  await audit(teacher);
  await button(teacher, "Remove").click();
  await answer(teacher, "Remove");
  await sees(teacher, "No reported messages are waiting.");
  await gone(child, rude);

  await stage.api(`/players/${ann.id}`, { muted: true }, host);
  assert.ok(await child.getByPlaceholder("An organiser has muted you").isDisabled());
});

test("an organiser adds time once although an answer is lost, and decides or ends a game", async () => {
  const game = await stage.game("chess", { clock: "300" }, ann, bob);
  const [child, teacher] = [await stage.visit(game, ann), await stage.visit(game, host)];
  await sees(child, "Your turn");
  await teacher.route(
    (url) => url.pathname.endsWith("/referee"),
    async (route) => {
      const request = route.request();
      if (request.method() !== "POST") return route.continue();
      await stage.api(`${routeOf(game)}/referee`, request.postDataJSON() as object, host);
      await route.abort();
    },
  );
  await button(teacher, "Add time").click();
  await teacher.getByLabel("For whom").selectOption("Ann");
  await answer(teacher, "Add the time");
  await sees(child, "An organiser gave Ann 1 minute more.");
  await sees(teacher, "The server did not answer");
  await audit(teacher);
  await teacher.unrouteAll();
  await answer(teacher, "Add the time");
  await teacher.getByRole("dialog").waitFor({ state: "detached" });
  const { state } = await stage.api<{ state: { time_left: number[] } }>(routeOf(game));
  assert.deepEqual(state.time_left, [360_000, 300_000]);
  assert.equal(await child.getByRole("region", { name: "Referee" }).count(), 0);

  await button(teacher, "Adjudicate").click();
  await answer(teacher, "Bob wins");
  await sees(child, "Bob wins");
  await sees(child, "Decided by an organiser");

  await teacher.goto(await stage.game("snakes", {}, ann, bob));
  await button(teacher, "End game").click();
  assert.equal(await button(teacher, "Add time").count(), 0);
  await answer(teacher, "End the game");
  await sees(teacher, "An organiser ended it");
});

test("the analysis board has no engine for a running tournament game, or for its players", async () => {
  const { id } = await stage.api<{ id: string }>("/tournaments", { name: "Cup", rounds: 1 }, host);
  const entrants = [ann, bob].map((one) => ({ player: one.id }));
  await stage.api(`/tournaments/${id}/entrants`, { entrants }, host);
  const { pairings } = await stage.api<{ pairings: { game_id: string }[] }>(
    `/tournaments/${id}/rounds`,
    { round: 1 },
    host,
  );
  const watcher = await stage.visit(`/analysis/${pairings[0]?.game_id ?? ""}`);
  await sees(watcher, "The computer is off until this tournament game is over.");
  assert.equal(await watcher.locator(".analyst").count(), 0);

  const child = await stage.visit(`/g/${pairings[0]?.game_id ?? ""}`, ann);
  await child.getByRole("link", { name: "Analysis" }).click();
  await sees(child, "The computer cannot help you until your tournament game is over.");
});
