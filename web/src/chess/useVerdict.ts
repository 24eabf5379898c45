import { useRef } from "preact/hooks";
import { useAnswer, useOverdue } from "../net/useAnswer";
import type { PositionReport } from "./types";

export const tidy = (fen: string) => fen.trim().replace(/\s+/g, " ");

/** What the referee says of a position that is being set up. */
export function useVerdict(variant: string, fen: string) {
  const { value, fresh, error } = useAnswer<PositionReport>(
    "/chess/position",
    { variant, fen },
    80,
  );
  const overdue = useOverdue(!fresh);
  const report = fresh && !error ? value : undefined;
  // The last answer stays on the screen for the moment that the next one takes.
  const said = useRef<{ error?: string; report?: PositionReport }>({});
  if (fresh || overdue) said.current = { error, report };
  const status = said.current.report?.status;
  return {
    /** With only the castling and en passant that the board allows. */
    settled: report?.fen,
    check: report?.check,
    error: said.current.error,
    opening: said.current.report?.opening,
    /** Why no game can start here, such as "checkmate". */
    over: status === "active" ? undefined : status,
    overdue,
  };
}

export type Verdict = ReturnType<typeof useVerdict>;
