/** Requests over HTTP. Every one has a deadline, since a dead network can be silent for minutes. */
import { Refused, type Reason } from "../ui/words";
import { player } from "./players";

/** How long the server may be silent, before its answer or in the middle of it. */
export const DEADLINE = 10_000;
/** These routes wait their turn for a worker or an engine. */
const SLOW_ROUTES = /^\/v1\/(chess|snakes)\/|\/(pgn|review)$/;
const SLOW_DEADLINE = 60_000;

interface Refusal {
  error: string;
  code: string;
  reason: Reason;
}

/** A refusal by the server or, with status 0, a failure to reach it. */
export class ApiError extends Refused {
  constructor(
    readonly status: number,
    body?: unknown,
  ) {
    const { error, code, reason } = (body ?? {}) as Partial<Refusal>;
    super(error ?? "", reason, error ? code : "no_answer");
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status >= 502 || this.code === "too_fast";
  }
}

export const isPassing = (fault: unknown) => fault instanceof ApiError && fault.passing;
export const codeOf = (fault: unknown) => (fault instanceof ApiError ? fault.code : undefined);

const unreachable = (): never => {
  throw new ApiError(0);
};

interface Options {
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
  /** Speaks for this token's player, in place of the tab's. Null speaks for nobody. */
  token?: string | null;
  deadline?: number;
}

/** Asks for any path of this server, and throws unless it succeeds. */
export async function call(method: string, url: string, options: Options = {}) {
  const { body, token = player.value?.token } = options;
  const deadline = options.deadline ?? (SLOW_ROUTES.test(url) ? SLOW_DEADLINE : DEADLINE);
  const control = new AbortController();
  const abort = () => control.abort();
  if (options.signal?.aborted) abort();
  options.signal?.addEventListener("abort", abort);
  const inTime = <T>(step: Promise<T>) => {
    const timer = setTimeout(abort, deadline);
    return step.catch(unreachable).finally(() => clearTimeout(timer));
  };

  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  if (body)
    headers["Content-Type"] = sent === body ? "application/octet-stream" : "application/json";
  const { signal } = control;
  // Through the cache, a request would wait behind an earlier one for the same address.
  const answer = await inTime(
    fetch(url, { method, headers, body: sent, signal, cache: "no-store" }),
  );
  const reader = answer.body?.getReader();
  const response = new Response(
    new ReadableStream<Uint8Array>({
      async pull(stream) {
        const part = reader && (await inTime(reader.read())).value;
        if (part) stream.enqueue(part);
        else stream.close();
      },
      cancel: abort,
    }),
    { headers: answer.headers },
  );
  if (!answer.ok) throw new ApiError(answer.status, await response.json().catch(() => null));
  return response;
}

export const send = (method: string, path: string, body?: object, signal?: AbortSignal) =>
  call(method, `/v1${path}`, { body, signal });

export async function json<T>(method: string, path: string, options?: Options): Promise<T> {
  return (await (await call(method, `/v1${path}`, options)).json().catch(unreachable)) as T;
}

export const get = <T>(path: string) => json<T>("GET", path);

export const post = <T>(path: string, body: object = {}) => json<T>("POST", path, { body });

export const text = async (path: string, body?: object) =>
  (await send(body ? "POST" : "GET", path, body)).text().catch(unreachable);

/** What is gone already, as after an answer that was lost, counts as removed. */
export const remove = (route: string) =>
  send("DELETE", route).catch((fault: unknown) => {
    if (codeOf(fault) !== "not_found") throw fault;
  });

export const blob = async (path: string) => (await send("GET", path)).blob().catch(unreachable);

/** A secret, or a name for an action. Unlike `crypto.randomUUID`, this exists on plain http. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
