/** A real server, with a database of its own. */
import assert from "node:assert/strict";
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const PROGRAM = join(process.env.PLYBOARD_TEST_BUILD ?? "build", "plyboard");

/** Becomes the program that is named after it, with a terminal for its output. */
const ON_TERMINAL = `
import os, sys
outside, inside = os.openpty()
if os.fork() == 0:
    os.dup2(outside, 0)
    os.execvp("cat", ["cat"])
os.dup2(inside, 1)
os.execv(sys.argv[1], sys.argv[1:])
`;

/** The API's route for the game at a path of the page. */
export const routeOf = (path: string) => path.replace("/g/", "/games/");

export interface Account {
  id: string;
  name: string;
  token: string;
  code?: string;
}

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "plyboard-page-"));
  readonly database = join(this.folder, "games.db");
  port = 0;
  protected faults: string[] = [];
  protected terminal = false;
  private process?: ChildProcess;
  private said = "";

  constructor(private readonly flags: string[] = []) {}

  async start(database = this.database) {
    const place = ["--listen", `127.0.0.1:${this.port}`, "--db", database];
    const words = ["serve", ...place, "--rate-limit", "off", ...this.flags];
    const server = this.terminal
      ? spawn("python3", ["-c", ON_TERMINAL, PROGRAM, ...words])
      : spawn(PROGRAM, words);
    this.process = server;
    this.said = "";
    this.port = await new Promise((resolve, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (bytes: Buffer) => {
          this.said += bytes.toString();
          const port = /http:\/\/127\.0\.0\.1:(\d+)\D/.exec(this.said)?.[1];
          if (port) resolve(Number(port));
        });
      }
      server.on("error", reject);
      server.on("close", (status) => {
        if (status) this.faults.push(`the server ended with status ${status}: ${this.said}`);
        reject(new Error(`the server ended: ${this.said}`));
      });
    });
  }

  /** Waits until the server has printed a match, and gives its first group. */
  async says(pattern: RegExp): Promise<string> {
    const signal = AbortSignal.timeout(30_000);
    for (;;) {
      const found = pattern.exec(this.said)?.[1];
      if (found) return found;
      await once(this.process?.stdout ?? assert.fail("not started"), "data", { signal });
    }
  }

  async stop(signal: NodeJS.Signals) {
    const server = this.process;
    if (server?.exitCode === null && server.kill(signal)) await once(server, "close");
  }

  async close() {
    await this.stop("SIGTERM");
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  /** Runs `plyboard admin`, and gives what it prints. */
  async admin(...words: string[]): Promise<string> {
    return (await promisify(execFile)(PROGRAM, ["admin", ...words, "--db", this.database])).stdout;
  }

  async api<T>(path: string, body?: object, as?: Account): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${this.port}/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { Connection: "close", ...(as && { Authorization: `Bearer ${as.token}` }) },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return JSON.parse(text) as T;
  }

  signUp(name: string, joinCode?: string) {
    return this.api<Account>("/players", { name, join_code: joinCode });
  }

  /** Starts a game with a seat for each of `players`, and gives its path. */
  game(game: string, options: object, ...players: Account[]): Promise<string> {
    return this.gameOf({ game, options }, ...players);
  }

  /** The same, from the body of the request. */
  async gameOf(request: object, ...players: Account[]): Promise<string> {
    const [first] = players;
    const seats = players.map((one) => (one === first ? { me: true } : null));
    const { id } = await this.api<{ id: string }>("/games", { seats, ...request }, first);
    for (const one of players) if (one !== first) await this.api(`/games/${id}/join`, {}, one);
    return `/g/${id}`;
  }

  async act(path: string, as: Account, action: object) {
    await this.api(`${routeOf(path)}/actions`, action, as);
  }

  /** Plays moves of chess, such as "e4 e5", by `players` in turn. */
  async play(path: string, moves: string, ...players: Account[]) {
    for (const [ply, move] of moves.split(" ").entries()) {
      const mover = players[ply % players.length];
      assert.ok(mover);
      await this.act(path, mover, { action: "move", move });
    }
  }
}
