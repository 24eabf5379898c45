/** A real server and a real Chromium, with a browser context for each person. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { type Account, Server } from "./server";

export type { Account };

/** Chromium is told that this is loopback. Unlike localhost, it is not a secure context. */
export const HOST = "plyboard.test";
const TIMEOUT = Number(process.env.PLYBOARD_TEST_TIMEOUT ?? 30_000);

/** Each context would otherwise load parts of the browser's own window, which nobody sees. */
const UNSEEN_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "Translate",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
];

/** A test's pages close before optimising their scripts pays. Benchmarks keep the usual settings. */
const QUICK_START = process.argv[2]?.endsWith(".test.ts")
  ? ["--js-flags=--single-threaded,--no-opt,--no-maglev"]
  : [];

export const SMALL_PHONE = {
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  isMobile: true,
};
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Stage extends Server {
  private constructor(
    private readonly browser: Browser,
    flags: string[],
  ) {
    super(flags);
  }

  static open = (...flags: string[]) => Stage.launch(flags, false);

  /** As when a person starts the server, which then prints the link for its first host. */
  static onTerminal = (...flags: string[]) => Stage.launch(flags, true);

  private static async launch(flags: string[], terminal: boolean): Promise<Stage> {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
        "--no-proxy-server",
        "--disable-gpu",
        ...QUICK_START,
        `--disable-features=${UNSEEN_FEATURES.join()}`,
      ],
    });
    const stage = new Stage(browser, flags);
    stage.terminal = terminal;
    await stage.start().catch(async (fault: unknown) => {
      await browser.close();
      throw fault;
    });
    return stage;
  }

  get url() {
    return `http://${HOST}:${this.port}`;
  }

  override async close() {
    await this.browser.close();
    await super.close();
  }

  /** Closes every page. Fails if one threw, broke the content policy or asked another host. */
  async clear() {
    for (const context of this.browser.contexts()) await context.close();
    assert.deepEqual(this.faults.splice(0), []);
  }

  /** Opens a page on a device of its own, where `as` is already signed in. */
  async visit(path: string, as?: Account, options: BrowserContextOptions = {}): Promise<Page> {
    const origin = options.baseURL ?? this.url;
    const localStorage = [
      { name: "plyboard.1.players", value: JSON.stringify(as ? [as] : []) },
      { name: "plyboard.1.player", value: JSON.stringify(as?.id ?? null) },
    ];
    const context = await this.browser.newContext({
      baseURL: origin,
      reducedMotion: "reduce",
      storageState: as && { cookies: [], origins: [{ origin, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().includes(origin)) this.faults.push(`asked for ${request.url()}`);
    });
    await page.goto(path);
    return page;
  }

  /** Opens a page that is not the server's own. */
  async visitSite(url: string): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(url);
    return page;
  }
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Waits until the words can be seen. What only a screen reader gets does not count. */
export const sees = (page: Page, words: string | RegExp) =>
  page.getByText(words).and(page.locator(":not(.unseen, .unseen *)")).first().waitFor();

export const gone = (page: Page, words: string | RegExp) =>
  page
    .getByText(words)
    .and(page.locator(":not(.unseen, .unseen *)"))
    .waitFor({ state: "detached" });

/** A button of the dialog that is on top. */
export const answer = (page: Page, name: string) =>
  page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();

export async function noteCode(page: Page): Promise<string> {
  const code = await page
    .getByRole("dialog", { name: "Your sign-in code" })
    .locator(".code")
    .innerText();
  await button(page, "I have written it down").click();
  return code;
}

/** Fails unless each is wholly in the window, with nothing over its corners or its middle. */
export async function inView(...parts: Locator[]) {
  for (const part of parts) {
    const clear = await part.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [0.1, 0.5, 0.9].every((across) =>
        [0.1, 0.5, 0.9].every((down) =>
          element.contains(document.elementFromPoint(left + across * width, top + down * height)),
        ),
      );
    });
    assert.ok(clear, `covered or out of sight: ${(await part.getAttribute("class")) ?? ""}`);
  }
}

export async function titled(page: Page, part: string) {
  const deadline = Date.now() + TIMEOUT;
  while (!(await page.title()).includes(part)) {
    assert.ok(Date.now() < deadline, `the title never had "${part}"`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Fails on a serious axe-core violation in either theme, or if the page scrolls sideways. */
export async function audit(page: Page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const root = document.documentElement;
    const checker = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await checker.run({ preload: false, resultTypes: ["violations"] });
    const theme = root.dataset.theme;
    root.dataset.theme = theme === "dark" ? "light" : "dark";
    violations.push(
      ...(await checker.run({ preload: false, runOnly: ["color-contrast"] })).violations,
    );
    root.dataset.theme = theme;
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
      .concat(root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : []);
  });
  assert.deepEqual(found, []);
}
