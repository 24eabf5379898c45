/** A closed group's game, from outside and from inside. */
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { audit, gone, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

test("a game goes from a stranger's screen when its group closes, until a member signs in", async () => {
  const [host, ann, bob] = [
    await stage.signUp("Ms Day"),
    await stage.signUp("Annika"),
    await stage.signUp("Bob"),
  ];
  await stage.admin("role", host.id, "host");
  const { id } = await stage.api<{ id: string }>("/groups", { name: "Class 4" }, host);
  await stage.api(`/groups/${id}/members`, { players: [ann.id, bob.id] }, host);
  const page = await stage.visit(await stage.game("chess", {}, ann, bob), undefined, PHONE);
  await sees(page, "Annika");

  await stage.api(`/groups/${id}`, { closed: true }, host);
  await sees(page, "No such game");
  await gone(page, "Annika");
  await audit(page);

  assert.ok(bob.code);
  await page.getByLabel("Your sign-in code").fill(bob.code);
  await page.keyboard.press("Enter");
  await sees(page, "Annika");
});
