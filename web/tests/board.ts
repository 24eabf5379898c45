/** Using the chessboard as people do. */
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export const cell = (page: Page, square: string) => page.locator(`[data-cell="${square}"]`);

/** Waits until a square is labelled so: "e4, white pawn", or "e4" if it is empty. */
export const holds = (page: Page, label: string) =>
  page.locator(`[data-cell][aria-label="${label}"]`).waitFor();

async function middle(target: Locator): Promise<[number, number]> {
  const box = await target.boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function dragBetween(page: Page, from: Locator, to: Locator) {
  await page.mouse.move(...(await middle(from)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(to)), { steps: 2 });
  await page.mouse.up();
}

export const drag = (page: Page, move: string) =>
  dragBetween(page, cell(page, move.slice(0, 2)), cell(page, move.slice(2)));

export async function tap(page: Page, move: string) {
  for (const square of [move.slice(0, 2), move.slice(2)])
    await page.touchscreen.tap(...(await middle(cell(page, square))));
}

export async function type(page: Page, move: string) {
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
}

/** Waits until the move is the current one in the list. */
export const reaches = (page: Page, san: string) =>
  page
    .locator('[aria-label="Moves"] [aria-current="true"]')
    .filter({ hasText: new RegExp(`(^| )${san.replace(/[+?]/g, "\\$&")}$`) })
    .waitFor();
