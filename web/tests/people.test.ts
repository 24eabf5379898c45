import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { audit, button, PHONE, sees, Stage, titled } from "./stage";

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

  const stranger = await stage.visit("/");
  await stranger.getByLabel("Games to watch").getByRole("link").click();
  await sees(eve, "1 watching");
  assert.equal(await stranger.getByRole("log").textContent(), "");
});

test("a shared device switches player, and a code signs in on another", async () => {
  const [kim, lee] = [await stage.signUp("Kim"), await stage.signUp("Lee")];
  await stage.game("chess", {}, kim, lee);
  const page = await stage.visit("/", kim);
  await titled(page, "Your turn");
  await button(page, "Kim").click();
  await page.getByLabel("A new player's name").fill("lee");
  await button(page, "Add").click();
  await sees(page, "That name is taken");
  await page.getByLabel("A new player's name").fill("Max");
  await button(page, "Add").click();
  await sees(page, "Your games will be kept here");

  await button(page, "Max").click();
  await page.getByText("and signing out").click();
  const code = await page.locator(".code").innerText();
  await button(page, "Kim").click();
  await page.getByLabel("Your games").getByText("Your turn").waitFor();

  const other = await stage.visit("/g/missing1");
  await sees(other, "No such game");
  await button(other, "Sign in").click();
  await other.getByLabel("sign-in code").fill(code.toLowerCase());
  await other.keyboard.press("Enter");
  await button(other, "Max").waitFor();
});
