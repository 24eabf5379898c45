/** A real server's refusals, put into words from the English catalogue under another language's tag. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Reason } from "../src/ui/words";
import { Server } from "./server";

const catalogue = ["chess", "errors", "reasons"]
  .map((name) => readFileSync(`web/locales/en/${name}.ftl`, "utf8"))
  .join("\n");
Object.assign(globalThis, { CATALOGUES: { eo: `data:,${encodeURIComponent(catalogue)}` } });
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
const { loadLanguage } = await import("../src/i18n/messages");
const { explain, explainCause, Refused } = await import("../src/ui/words");
(await loadLanguage("eo"))();

const server = new Server();
await server.start();
after(() => server.close());

async function refusal(path: string, body: object) {
  const url = `http://127.0.0.1:${server.port}/v1${path}`;
  const answer = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const said = (await answer.json()) as { error: string; code: string; reason?: Reason };
  return new Refused(said.error, said.reason, said.code);
}

test("a reason is said from the catalogue, after its place", async () => {
  const pinned = await refusal("/chess/pgn/read", { pgn: "1. d4 e6\n2. Nc3 Bb4 3. Ne4 *" });
  assert.equal(
    explain(pinned),
    "Line 2: Move 3, Ne4: The knight on c3 is pinned to the king by the bishop on b4.",
  );
  const ladder = await refusal("/snakes/odds", { board: "size 30\nladder 20 4" });
  assert.equal(explainCause(ladder), "The ladder from 20 goes down, but a ladder must go up.");
});

test("without a reason the code speaks, and a general one quotes the English", async () => {
  assert.equal(explain(await refusal("/games", { game: "chess" })), "Sign in first.");
  assert.equal(
    explain(await refusal("/players", { name: 7 })),
    "Something in the request is not right. The server says: Name must be a string.",
  );
  const later = new Refused("it rains", { id: "rain", args: {} }, "weather");
  assert.equal(explain(later), "That did not work. The server says: It rains.");
  assert.equal(explain(new Error("已经翻译。")), "已经翻译。");
});
