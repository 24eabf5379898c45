import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { answer, audit, button, gone, noteCode, PHONE, sees, Stage, titled } from "./stage";

const stage = await Stage.open();
afterEach(() => stage.clear());
after(() => stage.close());

test("a device switches between its players, and a known name is not taken over", async () => {
  const [kim, lee] = [await stage.signUp("Kim"), await stage.signUp("Lee")];
  await stage.game("chess", {}, kim, lee);
  const page = await stage.visit("/", kim);
  await titled(page, "Your turn");
  const add = async (name: string) => {
    await page.getByLabel("A new player's name").fill(name);
    await button(page, "Add").click();
  };
  await button(page, "Kim").click();
  await add("lee");
  await sees(page, "That name is taken");
  await add("Max");
  await noteCode(page);
  await sees(page, "Hello, Max");

  await button(page, "Max").click();
  await add("kim");
  await sees(page, "Kim already plays on this device");
  await sees(page, "Hello, Max");
  await audit(page);
  await answer(page, "Kim");
  await page.getByLabel("Your games").getByText("Your turn").waitFor();
});

test("a code signs in from any box, and never becomes a name, a label or a line of chat", async () => {
  const nia = await stage.signUp("Nia");
  const code = nia.code ?? "";
  const page = await stage.visit("/g/missing1", undefined, PHONE);
  await sees(page, "No such game");
  await page.getByRole("banner").getByRole("button", { name: "Sign in" }).click();
  assert.equal(
    await page.getByRole("dialog").locator("label").first().innerText(),
    "Your sign-in code",
  );
  await page.getByLabel("A new player's name").fill(code.slice(0, -1));
  await page.keyboard.press("Enter");
  await sees(page, "That looks like a sign-in code, but it is not right");
  await page.goto("/");
  await page.getByLabel("Your name").fill(code.toLowerCase().replace("-", " "));
  await button(page, "On this device").first().click();
  await page.getByLabel("The other player's name").fill(code);
  await button(page, "Start the game").click();
  await sees(page, "Keep it secret");
  await page.goto(await stage.game("chess", {}, nia, await stage.signUp("Schmidt")));
  await page.getByLabel("Message", { exact: true }).fill(`mine is ${code}!`);
  await page.keyboard.press("Enter");
  await sees(page, "Keep it secret");
  await page.getByLabel("Message", { exact: true }).fill("Bxf7 Kxf7");
  await page.keyboard.press("Enter");
  await page.getByRole("log").getByText("Nia Bxf7 Kxf7").waitFor();
});

test("a dead code is not shown, and a new code and signing out are confirmed", async () => {
  const ola = await stage.signUp("Ola");
  const page = await stage.visit("/", ola);
  const show = async () => {
    await button(page, "Ola").click();
    await page.getByText("Show my code").click();
  };
  await show();
  await button(page, "Make a new code").click();
  await answer(page, "Cancel");
  await sees(page, ola.code ?? "");

  await stage.admin("code", "Ola");
  await page.reload();
  await show();
  await sees(page, "no longer works");
  await button(page, "Make a new code").click();
  await answer(page, "Make a new code");
  const code = await page.locator(".code").innerText();
  assert.equal((await stage.api<{ id: string }>("/sessions", { code })).id, ola.id);

  await button(page, "Sign out").click();
  await answer(page, "Cancel");
  await button(page, "Sign out").click();
  await answer(page, "Sign out");
  await sees(page, "Pull up a chair");
});

test("a device follows a renaming, and keeps a player through a block", async () => {
  const pat = await stage.signUp("Pat");
  const page = await stage.visit("/", pat);
  await sees(page, "Your games will be kept here");
  await stage.admin("rename", "Pat", "Patience");
  await sees(page, "Hello, Patience");
  await stage.admin("block", pat.id);
  await sees(page, "The server's host has blocked Patience.");
  await audit(page);
  await page.goto("about:blank");
  await stage.admin("rename", pat.id, "Patty");
  await stage.admin("unblock", pat.id);
  await page.goto("/");
  await button(page, "Patty").click();
  await page.getByText("Show my code").click();
  await sees(page, pat.code ?? "");
});

test("a start on the wrong database costs no sign-in", async () => {
  const page = await stage.visit("/", await stage.signUp("Quin"));
  await sees(page, "Your games will be kept here");
  await stage.stop("SIGTERM");
  await stage.start(join(stage.folder, "other.db"));
  await sees(page, "The server does not recognise Quin.");
  await page.reload();
  await button(page, "Try again").click();
  await sees(page, "Quin is still unknown here.");
  await stage.stop("SIGTERM");
  await stage.start();
  await sees(page, "Hello, Quin");
  await gone(page, "does not recognise");
});
