import { useEffect, useState } from "preact/hooks";
import { Board } from "../chess/Board";
import { opposite } from "../chess/fen";
import { Pocket } from "../chess/Holdings";
import { useFairyPieces } from "../chess/pieces";
import type { Shape } from "../chess/shapes";
import type { Color, FairyPieces, PositionReport, Shown } from "../chess/types";
import { useHand } from "../chess/useHand";
import { post } from "../net/api";
import { persist } from "../net/useFetched";

interface Props {
  variant: string;
  shown: Shown;
  bottom: Color;
  shapes: Shape[];
  onShapes?: (shapes: Shape[]) => void;
}

function usePiecesOf(variant: string) {
  const [pieces, setPieces] = useState<FairyPieces>();
  useEffect(() => {
    setPieces(undefined);
    if (variant === "standard") return;
    return persist(
      () => post<PositionReport>("/chess/position", { variant }),
      (report) => setPieces(report.pieces),
    );
  }, [variant]);
  useFairyPieces(pieces);
}

/** A board with its pockets, on which no piece can be moved. */
export function StillBoard({ variant, ...board }: Props) {
  const { fen } = board.shown;
  const hand = useHand({ fen, color: null, legal: [], onMove: () => undefined });
  usePiecesOf(variant);
  return (
    <div class="still-board">
      <Pocket fen={fen} color={opposite(board.bottom)} hand={hand} />
      <Board {...board} hand={hand} />
      <Pocket fen={fen} color={board.bottom} hand={hand} />
    </div>
  );
}
