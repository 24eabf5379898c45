/** Tournaments as the server has them, kept current through notices and reconnections. */
import { useEffect, useState } from "preact/hooks";
import { get, isPassing } from "../net/api";
import { player } from "../net/players";
import { onMessage, onOpen, request, tell } from "../net/socket";
import type { Message } from "../net/types";
import { useStore } from "../ui/store";
import type { Tournament } from "./types";

const RETRY_AFTER = 1000;

/** A tournament's id, or null for the list of them. */
type Subject = string | null;

const streamOf = (id: Subject) =>
  id ? { stream: "tournament", tournament_id: id } : { stream: "tournaments" };

/** The socket follows a subject once, however many parts of the screen read it. */
const followed = new Map<Subject, { readers: Set<() => Promise<void>>; stop: () => void }>();

/** Reads all that is shown of a subject again, as after a change of our own. It never fails. */
export async function reread(id: Subject) {
  await Promise.all([...(followed.get(id)?.readers ?? [])].map((read) => read()));
}

function startFollowing(id: Subject) {
  const changed = () => void reread(id);
  let timer = 0;
  const ask = () => {
    clearTimeout(timer);
    request("follow", streamOf(id)).then(changed, (fault: unknown) => {
      if (followed.get(id) !== following) return;
      if (isPassing(fault)) timer = window.setTimeout(ask, RETRY_AFTER);
      else changed();
    });
  };
  const stops = [
    onOpen(ask),
    onMessage((message: Message & { tournament_id?: string }) => {
      if (message.type === streamOf(id).stream && (message.tournament_id ?? null) === id) changed();
    }),
  ];
  const following = {
    readers: new Set<() => Promise<void>>(),
    stop: () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
      followed.delete(id);
      tell("unfollow", streamOf(id));
    },
  };
  followed.set(id, following);
  return following;
}

function follow(id: Subject, read: () => Promise<void>): () => void {
  const { readers, stop } = followed.get(id) ?? startFollowing(id);
  readers.add(read);
  return () => {
    readers.delete(read);
    // A reader that only changes its path is back by then.
    setTimeout(() => {
      if (readers.size === 0 && followed.get(id)?.readers === readers) stop();
    });
  };
}

export interface Live<T> {
  /** The latest answer. It outlasts a passing fault, but not a refusal. */
  value?: T;
  /** Why the latest reading failed. */
  fault?: unknown;
}

/** What the server has at `path`, read again whenever the subject changes. Readings go one at a
 * time, so an old answer never replaces a new one. A change of the query alone keeps the value. */
export function useLive<T>(id: Subject, path: string | null): Live<T> {
  const token = useStore(player)?.token;
  const key = `${token ?? ""} ${path?.split("?")[0] ?? ""}`;
  const [last, setLast] = useState<Live<T> & { key?: string }>({});
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    let timer = 0;
    let latest = Promise.resolve();
    let queued = false;
    const attempt = async () => {
      queued = false;
      clearTimeout(timer);
      if (!wanted) return;
      const answer: Live<T> = await get<T>(path).then(
        (value) => ({ value }),
        (fault: unknown) => ({ fault }),
      );
      show(answer);
    };
    const show = (answer: Live<T>) => {
      if (!wanted) return;
      const passing = isPassing(answer.fault);
      setLast((old) => ({ ...(passing && old.key === key && old), ...answer, key }));
      if (passing) timer = window.setTimeout(() => void read(), RETRY_AFTER);
    };
    const read = () => {
      if (!queued) latest = latest.then(attempt);
      queued = true;
      return latest;
    };
    const stop = follow(id, read);
    void read();
    return () => {
      wanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [id, path, key]);
  return last.key === key ? last : {};
}

export const useTournament = (id: string) => useLive<Tournament>(id, `/tournaments/${id}`);
