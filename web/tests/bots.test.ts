import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { audit, button, PHONE, sees, Stage } from "./stage";

const stage = await Stage.open();
const ann = await stage.signUp("Ann");
afterEach(() => stage.clear());
after(() => stage.close());

interface Challenge {
  id: string;
  urlBlack: string;
  timeControl: { show: string };
}

/** A request to the Lichess API: a POST if it has a form. */
async function lichess(token: string, path: string, form?: string, signal?: AbortSignal) {
  const url = `http://127.0.0.1:${new URL(stage.url).port}/api${path}`;
  const headers = { Authorization: `Bearer ${token}` };
  const method = form === undefined ? "GET" : "POST";
  const response = await fetch(url, { method, headers, body: form, signal });
  assert.ok(response.ok, path);
  return response;
}

async function incoming(token: string): Promise<Challenge> {
  const { in: found } = (await (await lichess(token, "/challenge")).json()) as { in: Challenge[] };
  assert.ok(found[0]);
  return found[0];
}

test("a bot gets its token from the page, is listed, and declines and accepts challenges", async (t) => {
  const page = await stage.visit("/bots", ann, PHONE);
  await page.getByLabel("The bot's name").fill("Deep Thought");
  await button(page, "Make its token").click();
  const token = await page.getByLabel("API token").inputValue();
  await sees(page, `url: "${stage.url}/"`);
  await audit(page);

  const online = new AbortController();
  t.after(() => online.abort());
  const events = await lichess(token, "/stream/event", undefined, online.signal);
  events.text().catch(() => undefined);
  const challenge = async () => {
    await page.getByRole("link", { name: "Plyboard" }).click();
    await button(page, "Challenge Deep Thought").click();
    await button(page, "Send the challenge").click();
    await sees(page, "The game starts when they accept");
    return incoming(token);
  };
  const first = await challenge();
  assert.equal(first.timeControl.show, "5+3");
  await lichess(token, `/challenge/${first.id}/decline`, "reason=tooFast");
  await sees(page, "Deep Thought declined. Try a slower clock.");

  const { id } = await challenge();
  await lichess(token, `/challenge/${id}/accept`, "");
  await page.getByRole("heading", { name: /Chess: .*Deep Thought/ }).waitFor();
  const { options } = await stage.api<{ options: { draws: string } }>(`/games/${id}`);
  assert.equal(options.draws, "online");
});

test("a challenge shows on any screen until it is answered or withdrawn", async () => {
  const { token } = await stage.signUp("Rival");
  const page = await stage.visit("/about", ann);
  const card = page.getByRole("region", { name: "Challenge" });
  const send = async () => {
    const made = (await (await lichess(token, "/challenge/ann", "days=2")).json()) as Challenge;
    await card.getByText("Rival challenges you").waitFor();
    return made.id;
  };
  await lichess(token, `/challenge/${await send()}/cancel`, "");
  await card.waitFor({ state: "detached" });

  const declined = await send();
  await audit(page);
  await Promise.all([page.waitForResponse(/cancel$/), button(page, "Decline").click()]);
  const shown = await lichess(token, `/challenge/${declined}/show`);
  assert.equal(((await shown.json()) as { status: string }).status, "declined");

  const accepted = await send();
  await button(page, "Accept").click();
  await page.waitForURL(`/g/${accepted}`);

  const open = (await (await lichess(token, "/challenge/open", "")).json()) as Challenge;
  const { pathname, search } = new URL(open.urlBlack);
  await page.goto(pathname + search);
  await button(page, "Join the game").click();
  await sees(page, "Waiting for players");
  const { seats } = await stage.api<{ seats: ({ name: string } | null)[] }>(`/games/${open.id}`);
  assert.deepEqual(
    seats.map((seat) => seat?.name),
    [undefined, "Ann"],
  );
});

test("clocks that are started before the first move run on the page", async () => {
  const { token } = await stage.signUp("Hasty");
  const terms = `clock.limit=180&clock.increment=0&color=black&acceptByToken=${ann.token}`;
  const { id } = (await (await lichess(token, "/challenge/ann", terms)).json()) as Challenge;
  const page = await stage.visit(`/g/${id}`, ann);
  const clock = (side: string) => page.getByRole("region", { name: side }).getByRole("timer");
  await clock("White").getByText("3:00").waitFor();
  await lichess(token, `/challenge/${id}/start-clocks`, `token1=${token}&token2=${ann.token}`);
  await clock("White").getByText(/^2:/).waitFor();
  assert.equal(await clock("Black").textContent(), "3:00");
});
