import { useEffect, useState } from "preact/hooks";
import { ApiError, explain, post } from "./api";

export interface Answer<T> {
  /** The latest good answer, which may be to an earlier question. */
  value?: T;
  /** Whether `value` or `error` answers the present question. */
  fresh: boolean;
  error?: string;
}

/** Asks a stateless route once `question` has stood for `pause` ms, and retries passing faults. */
export function useAnswer<T>(path: string, question: object | null, pause = 0): Answer<T> {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; value?: T; error?: string }>({});
  useEffect(() => {
    const body = JSON.parse(asked) as object | null;
    if (!body) return;
    let wanted = true;
    const ask = async () => {
      try {
        const value = await post<T>(path, body);
        if (wanted) setLast({ asked, value });
      } catch (fault) {
        if (!wanted) return;
        if (fault instanceof ApiError && fault.passing) timer = later(1000);
        else setLast(({ value }) => ({ asked, value, error: explain(fault) }));
      }
    };
    const later = (ms: number) => setTimeout(() => void ask(), ms);
    let timer = later(pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, asked, pause]);
  const fresh = last.asked === asked;
  return { value: last.value, fresh, error: fresh ? last.error : undefined };
}
