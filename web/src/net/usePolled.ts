import { useCallback, useEffect, useState } from "preact/hooks";
import { useLatest } from "../ui/store";
import { get, isPassing } from "./api";

const RETRY_AFTER = 1000;

export interface Polled<T> {
  /** The latest answer. It outlasts a passing fault, but not a refusal. */
  value?: T;
  /** Why the latest reading failed. */
  fault?: unknown;
  /** Reads again now, as after a change. */
  refresh: () => void;
  /** Shows the answer to a change at once, and reads again. */
  show: (value: T) => void;
}

/** What the server has at `path`, read again `every` so many ms while the tab can be seen. */
export function usePolled<T>(
  path: string | null,
  every: number,
  read: (path: string) => Promise<T> = get,
): Polled<T> {
  const [last, setLast] = useState<{ path?: string; value?: T; fault?: unknown }>({});
  const [revision, setRevision] = useState(0);
  const reader = useLatest(read);
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    let timer = 0;
    const after = (pause: number) => {
      timer = window.setTimeout(() => (document.hidden ? after(RETRY_AFTER) : run()), pause);
    };
    const run = () =>
      void reader.current(path).then(
        (value) => {
          if (!wanted) return;
          setLast({ path, value });
          after(every);
        },
        (fault: unknown) => {
          if (!wanted) return;
          const passing = isPassing(fault);
          setLast((old) => ({ ...(passing && old.path === path && old), path, fault }));
          after(passing ? RETRY_AFTER : every);
        },
      );
    run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, every, revision, reader]);
  const refresh = useCallback(() => setRevision((before) => before + 1), []);
  const show = (value: T) => {
    if (path) setLast({ path, value });
    refresh();
  };
  return { ...(last.path === path && last), refresh, show };
}
