import { useEffect, useState } from "preact/hooks";
import { explain } from "../ui/words";
import { json } from "./api";
import { persist } from "./useFetched";

const OVERDUE_AFTER = 2000;

export interface Answer<T> {
  /** The latest good answer, which may be to an earlier question. */
  value?: T;
  /** Whether `value` or `error` answers the present question. */
  fresh: boolean;
  fault?: unknown;
  /** The fault as a sentence. */
  error?: string;
}

/** Asks a stateless route once `question` has stood for `pause` ms, and retries passing faults. */
export function useAnswer<T>(path: string, question: object | null, pause = 0): Answer<T> {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; value?: T; fault?: unknown }>({});
  useEffect(() => {
    const body = JSON.parse(asked) as object | null;
    if (!body) return;
    const stop = new AbortController();
    let giveUp: (() => void) | undefined;
    const timer = setTimeout(() => {
      giveUp = persist(
        () => json<T>("POST", path, { body, signal: stop.signal }),
        (value) => setLast({ asked, value }),
        (fault) => setLast(({ value }) => ({ asked, value, fault })),
      );
    }, pause);
    return () => {
      clearTimeout(timer);
      giveUp?.();
      // A quick answer leaves its connection for the next question. A hung one would hold it.
      setTimeout(() => stop.abort(), OVERDUE_AFTER);
    };
  }, [path, asked, pause]);
  const fresh = last.asked === asked;
  const fault = fresh ? last.fault : undefined;
  return { value: last.value, fresh, fault, error: fault ? explain(fault) : undefined };
}

/** Whether `waiting` has been true for so long that the page should say so. */
export function useOverdue(waiting: boolean): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(() => setOverdue(true), OVERDUE_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && overdue;
}
