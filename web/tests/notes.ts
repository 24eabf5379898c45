/** Using the analysis board and the board editor as people do. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Locator, Page } from "playwright-core";
import { PROGRAM } from "./server";
import { type Account, button, downloaded } from "./stage";

/** Pastes text, or drops a file of these bytes, on the page. */
export async function bring(page: Page, what: string | Buffer) {
  await page.locator(".chessboard, .canvas").waitFor();
  // The page listens from the frame after it has drawn the board.
  await page.evaluate(
    async ({ text, base64 }) => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      if (text) data.setData("text/plain", text);
      else data.items.add(new File([bytes], "games.pgn"));
      document.body.dispatchEvent(
        text
          ? new ClipboardEvent("paste", { clipboardData: data, bubbles: true })
          : new DragEvent("drop", { dataTransfer: data, bubbles: true }),
      );
    },
    typeof what === "string"
      ? { text: what, base64: "" }
      : { text: "", base64: what.toString("base64") },
  );
}

export async function signInAs(page: Page, account?: Account) {
  await page.evaluate((one) => {
    localStorage.setItem("plyboard.1.players", JSON.stringify(one ? [one] : []));
    for (const storage of [localStorage, sessionStorage])
      storage.setItem("plyboard.1.player", JSON.stringify(one?.id ?? null));
  }, account);
  await page.reload();
}

export const titledGame = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true }).waitFor();

export const comment = (page: Page) => page.getByLabel("Comment", { exact: true });

export const moveList = (page: Page) => page.getByRole("group", { name: "Moves" });

/** Waits until the list of moves has these words. */
export const lists = (page: Page, words: string | RegExp) =>
  moveList(page).filter({ hasText: words }).waitFor();

/** Downloads the PGN, and closes the dialog. */
export async function exported(page: Page): Promise<string> {
  await button(page, "Export").click();
  const pgn = await downloaded(page, "Download");
  await button(page, "Close").click();
  return pgn;
}

/** PGN as the command line rewrites it, which shares no code with the page. */
export const formatted = (pgn: string) =>
  execFileSync(PROGRAM, ["pgn", "format", "-"], {
    input: pgn,
    encoding: "utf8",
    stdio: "pipe",
  });

/** Fails unless all of the element is in the window. Gives its box. */
export async function inWindow(page: Page, element: Locator) {
  const [box, window] = [await element.boundingBox(), page.viewportSize()];
  assert.ok(box && window);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const inside = Math.min(box.x, box.y, window.width - right, window.height - bottom) > -1;
  assert.ok(inside, JSON.stringify({ box, window }));
  return box;
}

/** Leaves no room in the storage. */
export const fillStorage = (page: Page, area: "localStorage" | "sessionStorage") =>
  page.evaluate((name) => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        window[name].setItem(`filler ${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  }, area);
