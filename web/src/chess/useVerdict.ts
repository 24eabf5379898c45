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
  return {
    /** Its FEN has only the castling and en passant that the board allows. */
    report: fresh && !error ? value : undefined,
    error,
    overdue: useOverdue(!fresh),
  };
}

export type Verdict = ReturnType<typeof useVerdict>;
