/** Requests over HTTP. */
import { player } from "./players";

/** A refusal by the server or, with status 0, a failure to reach it. */
export class ApiError extends Error {
  readonly code: string;

  constructor(
    readonly status: number,
    body?: unknown,
  ) {
    const { error, code } = (body ?? {}) as { error?: string; code?: string };
    super(error ?? (status ? `the server answered ${status}` : "the server cannot be reached"));
    this.code = code ?? "unknown";
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status >= 502 || this.code === "too_fast";
  }
}

export async function send(method: string, path: string, body?: object, signal?: AbortSignal) {
  const headers: Record<string, string> = {};
  if (player.value) headers.Authorization = `Bearer ${player.value.token}`;
  if (body) headers["Content-Type"] = "application/json";
  const response = await fetch(`/v1${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new ApiError(0);
  });
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return response;
}

export const get = async <T>(path: string) => (await (await send("GET", path)).json()) as T;

export const post = async <T>(path: string, body: object = {}) =>
  (await (await send("POST", path, body)).json()) as T;

export const remove = (path: string) => send("DELETE", path);

export const text = async (path: string, body?: object) =>
  (await send(body ? "POST" : "GET", path, body)).text();

/** The server's words as a sentence. Moves and squares keep their case: "e5 is not possible". */
export function explain(fault: unknown): string {
  const words = fault instanceof Error ? fault.message : String(fault);
  const begun = words.replace(/^[a-z](?=[a-z']*[ ,:])/, (first) => first.toUpperCase());
  return /[.!?]$/.test(begun) ? begun : `${begun}.`;
}
