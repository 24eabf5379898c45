import { useEffect, useState } from "preact/hooks";
import { json } from "../net/api";
import { explain, type Reason } from "../ui/words";

const TYPING_PAUSE = 200;

export interface Column {
  number: number;
  heading: string | null;
  samples: string[];
}

export interface Preview {
  columns: Column[];
  chosen: number[];
  names: { name: string; line: number; taken: boolean }[];
  warnings: string[];
  warning_reasons: (Reason | null)[];
  problem: string | null;
  problem_reason?: Reason;
}

/** How to read a list. What is left out is the server's to work out. */
export interface Layout {
  columns?: number[];
  encoding?: string;
  skipHeader?: boolean;
}

interface Outcome {
  list?: Blob;
  layout?: Layout;
  preview?: Preview;
  error?: string;
}

/** What the server makes of a class list. Until it is `fresh`, the preview is the one before. */
export function usePreview(list: Blob | null, layout: Layout) {
  const [last, setLast] = useState<Outcome>({});
  useEffect(() => {
    if (!list) {
      setLast({});
      return;
    }
    const { columns, encoding, skipHeader } = layout;
    const query = new URLSearchParams({
      ...(columns?.length && { columns: columns.join() }),
      ...(encoding && { encoding }),
      ...(skipHeader && { skip_header: "true" }),
    });
    const stop = new AbortController();
    const { signal } = stop;
    const settle = (outcome: Outcome) => {
      if (!signal.aborted) setLast({ list, layout, ...outcome });
    };
    const timer = setTimeout(() => {
      json<Preview>("POST", `/class-lists/preview?${query.toString()}`, {
        body: list,
        signal,
      }).then(
        (preview) => settle({ preview }),
        (fault: unknown) => settle({ error: explain(fault) }),
      );
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [list, layout]);
  const fresh = last.list === list && last.layout === layout;
  return { preview: last.preview, fresh, error: fresh ? last.error : undefined };
}
