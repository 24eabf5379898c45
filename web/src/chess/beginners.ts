/** The games for beginners. Every server offers their variants, and judges them. */
import { type LabelId, t } from "../i18n/messages";
import { piecesOf } from "./fen";
import type { ChessView, Color } from "./types";

export interface BeginnersGame {
  id: string;
  variant: string;
  /** The start, with White to move. */
  fen: string;
  title: LabelId;
  aim: LabelId;
  /** The sides by name, with the one that a beginner learns most from first. */
  sides: [[Color, LabelId], [Color, LabelId]];
  /** The computer's level. Below 3 it does not find the mate with a rook. */
  level: number;
}

export const BEGINNERS_GAMES: BeginnersGame[] = [
  {
    id: "pawnRace",
    variant: "pawnRace",
    fen: "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
    title: "variant-title-pawnRace",
    aim: "variant-rules-pawnRace",
    sides: [
      ["w", "beginners-side-first"],
      ["b", "beginners-side-second"],
    ],
    level: 2,
  },
  {
    id: "queenAgainstPawns",
    variant: "queenAgainstPawns",
    fen: "3q4/8/8/8/8/8/PPPPPPPP/8 w - - 0 1",
    title: "variant-title-queenAgainstPawns",
    aim: "variant-rules-queenAgainstPawns",
    sides: [
      ["b", "beginners-side-queen"],
      ["w", "beginners-side-pawns"],
    ],
    level: 2,
  },
  {
    id: "kingAndRook",
    variant: "standard",
    fen: "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
    title: "beginners-rook-title",
    aim: "beginners-rook-aim",
    sides: [
      ["w", "beginners-side-rook"],
      ["b", "beginners-side-king"],
    ],
    level: 5,
  },
];

export const beginnersTitle = (game: BeginnersGame) => t(game.title);

/** The one that a game with these options is, if any. */
export const beginnersGame = ({ variant, fen }: Record<string, unknown>) =>
  BEGINNERS_GAMES.find((game) => game.variant === variant && game.fen === fen);

/** How one of them ended, where the usual words for the server's `reason` would say too little. */
export function beginnersEnd(view: ChessView, reason?: string): string | undefined {
  if (!beginnersGame({ variant: view.variant, fen: view.start_fen })) return undefined;
  if (reason === "stalemate") return t("beginners-end-stalemate");
  if (reason === "insufficient_material") return t("beginners-end-rook-taken");
  if (reason !== "variant_end") return undefined;
  const left = [...piecesOf(view.fen).values()].join("");
  if (view.variant === "queenAgainstPawns" && !left.includes("q"))
    return t("beginners-end-queen-taken");
  if (view.last_move?.san.includes("=")) return t("beginners-end-arrived");
  const both = /[A-Z]/.test(left) && /[a-z]/.test(left);
  return both ? t("beginners-end-blocked") : t("beginners-end-pawns-taken");
}
