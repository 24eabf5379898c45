/** Times the projector's frames while each of 50 games has a move a second. */
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Round } from "../src/tournaments/types";
import { Stage } from "./stage";

const GAMES = 50;
const MOVES = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O".split(" ");

/** Runs in the page. Gives the gaps between its frames, shortest first. */
async function frameGaps(ms: number) {
  const frame = () => new Promise(requestAnimationFrame);
  const [began, gaps] = [await frame(), [] as number[]];
  for (let last = began; last - began < ms;) {
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((a, b) => a - b);
}

const stage = await Stage.open();
try {
  const host = await stage.signUp("Host");
  await stage.admin("role", host.id, "host");
  const names = Array.from({ length: 2 * GAMES }, (_, index) => `Player ${index + 1}`);
  const players = await Promise.all(names.map((name) => stage.signUp(name)));
  const settings = { name: "Open", rounds: 5, options: { clock: "600+5" } };
  const { id } = await stage.api<{ id: string }>("/tournaments", settings, host);
  const entrants = names.map((player) => ({ player }));
  await stage.api(`/tournaments/${id}/entrants`, { entrants }, host);
  const { pairings } = await stage.api<Round>(`/tournaments/${id}/rounds`, { round: 1 }, host);

  const viewport = { width: 1920, height: 1080 };
  const page = await stage.visit(`/t/${id}/projector`, host, { viewport });
  const boards = page.locator(".mini-board");
  await boards.nth(GAMES - 1).waitFor();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });

  const games = pairings.map(async ({ game_id, white, black }, index) => {
    await sleep((1000 * index) / GAMES);
    for (const [ply, move] of MOVES.entries()) {
      const mover = players[((ply % 2 ? black : white) ?? 0) - 1] ?? host;
      await Promise.all([stage.play(`/g/${game_id ?? ""}`, move, mover), sleep(1000)]);
    }
  });
  const gaps = await page.evaluate(frameGaps, 1000 * MOVES.length);
  const { metrics } = await browser.send("Performance.getMetrics");
  await Promise.all(games);
  const busy = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const gap = (share: number) => gaps[Math.floor(share * gaps.length)]?.toFixed(0) ?? "";
  process.stdout.write(
    `${(gaps.length / MOVES.length).toFixed(0)} frames a second, with gaps of p50 ${gap(0.5)} ms ` +
      `and p99 ${gap(0.99)} ms. The page's thread was busy for ` +
      `${((100 * busy) / MOVES.length).toFixed(0)}% of the time.\n`,
  );
} finally {
  await stage.close();
}
