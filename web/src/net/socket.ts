/** The tab's one WebSocket, which reconnects by itself and follows a change of player. */
import { toast } from "../ui/messages";
import { Store } from "../ui/store";
import { ApiError, get } from "./api";
import { forget, player } from "./players";
import type { Message, ServerInfo } from "./types";

const PING_EVERY = 5000;
const PING_PATIENCE = 6000;
const LONGEST_RETRY = 4000;

interface Reply extends Message {
  ref: number;
  status: number;
  body: unknown;
}

export const link = new Store<"opening" | "open" | "lost">("opening");
export const storageDown = new Store(false);
export const server = new Store<ServerInfo | null>(null);

const listeners = new Set<(message: Message) => void>();
const waiting = new Map<number, (status: number, body?: unknown) => void>();
let socket: WebSocket | null = null;
let lastRef = 0;
let failures = 0;
let retry = 0;
let heard = 0;
let skew = 0;

/** The time by the server's clock. */
export const serverNow = () => Date.now() + skew;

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

export function request<T>(type: string, members: object = {}): Promise<T> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new ApiError(0);
    waiting.set(++lastRef, (status, body) => {
      if (status >= 200 && status < 300) resolve(body as T);
      else reject(new ApiError(status, body));
    });
    socket.send(JSON.stringify({ ...members, type, ref: lastRef }));
  });
}

/** For requests whose failure needs no answer, since the next connection repeats them. */
export function tell(type: string, members: object) {
  request(type, members).catch(() => undefined);
}

function receive({ data }: MessageEvent<string>) {
  const message = JSON.parse(data) as Message;
  heard++;
  if (message.type === "reply") {
    const { ref, status, body } = message as Reply;
    waiting.get(ref)?.(status, body);
    waiting.delete(ref);
    return;
  }
  if (message.type === "storage_down") storageDown.set(true);
  if (message.type === "storage_up") storageDown.set(false);
  if (message.type === "signed_out") signedOut();
  for (const listener of [...listeners]) listener(message);
}

function signedOut() {
  if (!player.value) return;
  toast(`${player.value.name} is no longer signed in here.`);
  forget(player.value);
}

function drop() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  for (const answer of waiting.values()) answer(0);
  waiting.clear();
}

function lose() {
  drop();
  link.set("lost");
  const pause = Math.min(LONGEST_RETRY, 250 * 2 ** failures++);
  retry = window.setTimeout(() => void open(), pause * (0.5 + Math.random() / 2));
}

async function greet(greeted: WebSocket) {
  try {
    const hello = await request<{ storage: string }>("hello", { token: player.value?.token });
    storageDown.set(hello.storage === "down");
    failures = 0;
    link.set("open");
    if (player.value) tell("follow", { stream: "me" });
  } catch (fault) {
    if (socket !== greeted) return;
    if (fault instanceof ApiError && ["bad_token", "player_blocked"].includes(fault.code))
      signedOut();
    else lose();
  }
}

let attempt = 0;

async function open() {
  drop();
  const mine = ++attempt;
  // A request into a dead network can hang for minutes.
  retry = window.setTimeout(lose, 2 * PING_PATIENCE);
  const info = await get<ServerInfo>("/server").catch(() => null);
  if (mine !== attempt) return;
  if (!info) {
    lose();
    return;
  }
  drop();
  skew = info.now - Date.now();
  server.set(info);
  if (info.join_code && !player.value) {
    link.set("opening");
    return;
  }
  const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/ws`);
  opened.onopen = () => void greet(opened);
  opened.onmessage = receive;
  opened.onclose = lose;
  socket = opened;
}

/** A link can die without closing, as when a phone sleeps or changes network. */
function probe() {
  const [probed, before] = [socket, heard];
  if (!probed) return;
  request<{ now: number }>("ping").then(
    ({ now }) => (skew = now - Date.now()),
    () => undefined,
  );
  setTimeout(() => {
    if (socket === probed && heard === before) lose();
  }, PING_PATIENCE);
}

function wake() {
  if (document.hidden) return;
  if (link.value === "lost") void open();
  else probe();
}

export function connect() {
  player.subscribe(() => {
    link.set("opening");
    void open();
  });
  addEventListener("online", wake);
  addEventListener("offline", probe);
  document.addEventListener("visibilitychange", wake);
  setInterval(probe, PING_EVERY);
  void open();
}
