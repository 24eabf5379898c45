/** The built package in Chromium: on a page, in a worker, and in the example that needs no server. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PACKAGE } from "./support.js";

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium-headless-shell", "chromium"].map((name) => join(folder, name)))
    .find(existsSync);

/** It runs alike on a page and in a worker. */
const PROGRAM = `
  import { Chess } from "/chess/index.js";
  import { Snakes } from "/snakes/index.js";
  import { Tournament } from "/tournament/index.js";
  const chess = new Chess();
  chess.loadPgn("1. f3 e5 2. g4");
  const tournament = new Tournament({ rounds: 1 });
  for (const name of ["Ann", "Ben"]) tournament.addEntrant({ name });
  const [{ white, black }] = tournament.pair();
  postMessage([chess.move("Qh4"), new Chess().perft(3), new Snakes().play(1).at(-1).to, white, black]);`;

const server = createServer(({ url = "" }, response) => {
  const file = join(PACKAGE, "dist", url);
  const script = url === "/program.js" ? PROGRAM : url.endsWith(".js") && readFileSync(file);
  response.setHeader("Content-Type", script ? "text/javascript" : "text/html");
  response.setHeader("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
  response.end(script || "<!doctype html>");
});

test("in Chromium", { skip: !executablePath && "there is no chromium on PATH" }, async (t) => {
  const browser = await chromium.launch({
    executablePath,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
  });
  t.after(() => browser.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));

  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  for (const place of ["a page", "a worker"]) {
    await t.test(`the modules run on ${place}`, async () => {
      const [move, ...numbers] = await page.evaluate(
        ([inWorker, script]) =>
          new Promise<[{ san: string; after: string }, ...number[]]>((resolve, reject) => {
            const source = inWorker ? new Worker(script, { type: "module" }) : window;
            source.onmessage = ({ data }: MessageEvent) => resolve(data as never);
            source.onerror = reject;
            if (!inWorker) import(script).catch(reject);
          }),
        [place === "a worker", "/program.js"] as const,
      );
      assert.equal(move.san, "Qh4#");
      assert.equal(move.after, "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
      assert.deepEqual(numbers, [8902, 38, 1, 2]);
    });
  }

  await t.test("the example page plays a game from a file", async () => {
    await page.goto(pathToFileURL("examples/page/index.html").href);
    const click = async (squares: string) => {
      for (const square of squares.split(" ")) await page.click(`#${square}`);
    };
    await click("f1 c4");
    assert.match(await page.innerText("#status"), /bishop on f1 is blocked on e2/);
    await page.uncheck("#computer");
    await click("f2 f3 e7 e5 g2 g4");
    await page.check("#computer");
    assert.equal(await page.innerText("#moves"), "1. f3 e5 2. g4 Qh4#");
    assert.equal(await page.innerText("#status"), "Black wins.");
    await page.click("#undo");
    assert.equal(await page.innerText("#moves"), "1. f3 e5");
    await page.selectOption("#variant", "horde");
    assert.equal(await page.locator("#board .w").count(), 36);
  });
  assert.deepEqual(errors, []);
});
