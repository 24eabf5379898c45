/** The tab's one WebSocket, which reconnects by itself and follows a change of player. */
import { Store } from "../ui/store";
import { ApiError, codeOf, DEADLINE, json } from "./api";
import { amend, onPlayerChange, player, refusal } from "./players";
import type { Message, ServerInfo } from "./types";
import { persist } from "./useFetched";

/** The gaps between pings, and the longest between tries to reconnect. */
const PACE = { urgent: { ping: 1000, retry: 400 }, calm: { ping: 4000, retry: 3000 } };
const FIRST_RETRY = 200;
/** The silence after which a link is given up, on a quick network. */
const SHORTEST_TIMEOUT = 2000;
/** Without a socket there is no notice of changed settings, so they are read this often. */
const SETTINGS_EVERY = 30_000;

interface Reply extends Message {
  ref: number;
  status: number;
  body: unknown;
}

export const link = new Store<"opening" | "open" | "lost">("opening");
export const storageDown = new Store(false);
export const server = new Store<ServerInfo | null>(null);
/** While either holds, every second offline counts: the screen has a game in which a clock may be
 * running for the player, or a move of theirs is waiting to go. */
export const clockRuns = new Store(false);
export const moveWaits = new Store(false);

const listeners = new Set<(message: Message) => void>();
const waiting = new Map<number, (status: number, body?: unknown) => void>();
let socket: WebSocket | null = null;
/** Ends the present connection's timers and requests. */
let connection = new AbortController();
let lastRef = 0;
let failures = 0;
let heard = 0;
let pingedAt = 0;
let roundTrip = 0;
let skew = 0;

/** The time by the server's clock. */
export const serverNow = () => Date.now() + skew;

const isUrgent = () => clockRuns.value || moveWaits.value;
const pace = () => (isUrgent() ? PACE.urgent : PACE.calm);

export function onMessage(listener: (message: Message) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls `opened` now if the link is open, and each time that it opens from now on. */
export function onOpen(opened: () => void): () => void {
  const check = () => {
    if (link.value === "open") opened();
  };
  check();
  return link.subscribe(check);
}

/** Runs `task` after `ms`, unless the connection has ended by then. */
function later(ms: number, task: () => void) {
  const { signal } = connection;
  setTimeout(() => {
    if (!signal.aborted) task();
  }, ms);
}

/** A link can die without closing, as when a phone sleeps or changes network. */
function expectTraffic() {
  const before = heard;
  const timeout = isUrgent() ? Math.max(SHORTEST_TIMEOUT, 4 * roundTrip) : DEADLINE / 2;
  later(Math.min(DEADLINE, timeout), () => {
    if (heard === before) lose();
  });
}

export function request<T>(type: string, members: object = {}): Promise<T> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new ApiError(0);
    const ref = ++lastRef;
    const deadline = setTimeout(() => waiting.get(ref)?.(0), DEADLINE);
    waiting.set(ref, (status, body) => {
      clearTimeout(deadline);
      waiting.delete(ref);
      if (status >= 200 && status < 300) resolve(body as T);
      else reject(new ApiError(status, body));
    });
    socket.send(JSON.stringify({ ...members, type, ref }));
    expectTraffic();
  });
}

/** For requests whose failure needs no answer, since the next connection repeats them. */
export function tell(type: string, members: object) {
  request(type, members).catch(() => undefined);
}

function rename({ name }: { name: string }) {
  if (player.value && player.value.name !== name) amend(player.value.id, { name });
}

let stopReading: (() => void) | undefined;

function readSettings() {
  stopReading?.();
  stopReading = persist(
    () => json<ServerInfo>("GET", "/server", { token: null }),
    (info) => server.set(info),
  );
}

function receive({ data }: MessageEvent<string>) {
  const message = JSON.parse(data) as Message;
  heard++;
  if (message.type === "reply") {
    const { ref, status, body } = message as Reply;
    waiting.get(ref)?.(status, body);
    return;
  }
  if (message.type === "storage_down") storageDown.set(true);
  if (message.type === "storage_up") storageDown.set(false);
  if (message.type === "renamed") rename(message as Message & { name: string });
  if (message.type === "settings") readSettings();
  // The next greeting learns why.
  if (message.type === "signed_out") restart();
  for (const listener of [...listeners]) listener(message);
}

function drop() {
  connection.abort();
  connection = new AbortController();
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  for (const answer of [...waiting.values()]) answer(0);
}

const retryPause = () =>
  Math.min(pace().retry, FIRST_RETRY * 2 ** failures++) * (0.75 + Math.random() / 4);

function lose() {
  drop();
  link.set("lost");
  later(retryPause(), search);
}

async function greet() {
  const [{ signal }, account] = [connection, player.value];
  try {
    const hello = await request<{ storage: string; player: { name: string } | null }>("hello", {
      token: account?.token,
    });
    if (hello.player) rename(hello.player);
    storageDown.set(hello.storage === "down");
    failures = 0;
    link.set("open");
    if (account) tell("follow", { stream: "me" });
  } catch (fault) {
    if (signal.aborted) return;
    const blocked = codeOf(fault) === "player_blocked";
    if (account && (blocked || codeOf(fault) === "bad_token")) refusal.set({ account, blocked });
    else lose();
  }
}

function open(info: ServerInfo) {
  drop();
  skew = info.now - Date.now();
  server.set(info);
  if (info.join_code && !player.value) {
    link.set("opening");
    later(SETTINGS_EVERY, search);
    return;
  }
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/ws`);
  socket.onopen = () => void greet();
  socket.onmessage = receive;
  socket.onclose = lose;
  expectTraffic();
}

/** Asks for the server until it answers. HTTP is used because browsers hold back a WebSocket that
 * follows failed ones. A try does not wait for the one before, which may hang: one at a time gets
 * the full deadline, for a slow network, and the rest are brief, to spare the browser's few
 * connections. */
function search() {
  const { signal } = connection;
  let patient = false;
  const attempt = async () => {
    const [began, brief] = [Date.now(), patient];
    patient = true;
    later(Math.max(retryPause(), PACE.urgent.retry), () => void attempt());
    const deadline = brief ? SHORTEST_TIMEOUT : DEADLINE;
    const info = await json<ServerInfo>("GET", "/server", { signal, deadline, token: null }).catch(
      () => null,
    );
    if (!brief) patient = false;
    if (signal.aborted) return;
    if (info) {
      roundTrip = Date.now() - began;
      open(info);
    } else link.set("lost");
  };
  void attempt();
}

function restart() {
  drop();
  if (link.value === "open") link.set("opening");
  search();
}

function ping() {
  if (link.value !== "open") return;
  const began = (pingedAt = Date.now());
  request<{ now: number }>("ping").then(
    ({ now }) => {
      roundTrip = Date.now() - began;
      skew = now - (began + roundTrip / 2);
    },
    () => undefined,
  );
}

function wake() {
  if (document.hidden) return;
  if (link.value === "lost") restart();
  else ping();
}

export function connect() {
  onPlayerChange("token", restart);
  clockRuns.subscribe(wake);
  moveWaits.subscribe(() => {
    if (moveWaits.value) wake();
  });
  addEventListener("online", wake);
  addEventListener("offline", ping);
  document.addEventListener("visibilitychange", wake);
  setInterval(() => {
    if (Math.abs(Date.now() - pingedAt) >= pace().ping) ping();
  }, PACE.urgent.ping / 2);
  search();
}
