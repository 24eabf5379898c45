/** Enough of W3C WebDriver to play a game in the browsers that Playwright cannot drive here. */
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

type Element = Record<typeof ELEMENT, string>;

/** The drivers cannot be told to take any port and name it. */
async function freePort(): Promise<number> {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + TIMEOUT; ;) {
    try {
      return await attempt();
    } catch (fault) {
      if (Date.now() > deadline) throw fault;
    }
    await sleep(100);
  }
}

export class Driver {
  private session = "";

  private constructor(
    private readonly process: ChildProcess,
    private readonly port: number,
  ) {}

  static async start([program = "", ...flags]: string[], capabilities: object): Promise<Driver> {
    const port = await freePort();
    const process = spawn(program, [...flags, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    const driver = new Driver(process, port);
    try {
      await eventually(() => driver.send("GET", "/status"));
      const body = { capabilities: { alwaysMatch: capabilities } };
      const { sessionId } = await driver.send<{ sessionId: string }>("POST", "/session", body);
      driver.session = `/session/${sessionId}`;
      return driver;
    } catch (fault) {
      driver.kill();
      throw fault;
    }
  }

  async quit() {
    await this.send("DELETE", "").finally(() => this.kill());
  }

  open(url: string) {
    return this.send("POST", "/url", { url });
  }

  run<T>(script: string) {
    return this.send<T>("POST", "/execute/sync", { script, args: [] });
  }

  find(xpath: string) {
    return eventually(() =>
      this.send<Element>("POST", "/element", { using: "xpath", value: xpath }),
    );
  }

  async click(xpath: string) {
    await eventually(async () =>
      this.send("POST", `/element/${(await this.find(xpath))[ELEMENT]}/click`, {}),
    );
  }

  async type(xpath: string, text: string) {
    await this.send("POST", `/element/${(await this.find(xpath))[ELEMENT]}/value`, { text });
  }

  async drag(from: string, to: string) {
    const over = async (xpath: string) => ({
      type: "pointerMove",
      origin: await this.find(xpath),
      x: 0,
      y: 0,
    });
    const press = (type: string) => ({ type, button: 0 });
    const actions = [await over(from), press("pointerDown"), await over(to), press("pointerUp")];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  private kill() {
    if (this.process.pid) process.kill(-this.process.pid);
  }

  private async send<T>(method: string, path: string, body?: object): Promise<T> {
    const url = `http://127.0.0.1:${this.port}${this.session}${path}`;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    assert.ok(response.ok, `${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  }
}
