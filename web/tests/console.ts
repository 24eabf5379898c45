/** A teacher's steps, from the link that the server prints to a class with cards. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encode } from "uqr";
import { type Account, answer, button, noteCode, type Stage } from "./stage";

export interface Card {
  name: string;
  code: string;
  /** What its QR code holds. */
  link: string;
}

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name, exact: true });

/** Opens the link of a server that runs on a terminal. Gives the host, signed in by their code. */
export async function becomeHost(stage: Stage, name: string): Promise<[Page, Account]> {
  const page = await stage.visit(await stage.says(/(\/host#claim=[\w-]+)\s/));
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("This device is shared").uncheck();
  await button(page, "Become the host").click();
  const code = await noteCode(page);
  return [page, { ...(await stage.api<Account>("/sessions", { code })), code }];
}

/** From /host to the screen that takes the new group's list. Gives the group's id. */
export async function makeGroup(page: Page, name: string): Promise<string> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Make the group").click();
  await page.waitForURL(/\/groups\/.*\/add$/);
  return page.url().split("/").at(-2) ?? "";
}

export const typeList = (page: Page, text: string) => page.getByLabel(/on each line/).fill(text);

/** The cards on the screen. Fails unless each QR code holds the link for the code beside it. */
export async function readCards(page: Page): Promise<Card[]> {
  await button(page, "Print").waitFor();
  const printed = await page.locator(".sign-in-cards li").evaluateAll((cards) =>
    cards.map((card) => ({
      name: card.querySelector("h2")?.textContent ?? "",
      code: card.querySelector(".code")?.textContent ?? "",
      drawing: card.querySelector("path")?.getAttribute("d") ?? "",
    })),
  );
  return printed.map(({ name, code, drawing }) => {
    const link = `${new URL(page.url()).origin}/#code=${code}`;
    const dark = encode(link, { border: 3, ecc: "M" }).data.flatMap((row, y) =>
      row.flatMap((on, x) => (on ? [`${x} ${y}`] : [])),
    );
    assert.deepEqual(drawing.match(/\d+ \d+/g), dark);
    return { name, code, link };
  });
}

export async function putCardsAway(page: Page) {
  await button(page, "Done").click();
  await answer(page, "Put them away");
}
