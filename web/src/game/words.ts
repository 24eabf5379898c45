import type { GameSummary } from "../net/types";

export function seatName(game: GameSummary, seat: number): string {
  const holder = game.seats[seat];
  if (!holder) return game.invited[seat]?.name ?? "Open seat";
  return holder.label ?? holder.name ?? "A former player";
}

export function versus(game: GameSummary): string {
  const names = game.seats.flatMap((holder, seat) => (holder ? [seatName(game, seat)] : []));
  return names.join(game.seats.length === 2 ? " vs " : ", ") || "An open game";
}

const REASONS: Record<string, string | undefined> = {
  checkmate: "Checkmate",
  stalemate: "Stalemate",
  insufficient_material: "Too few pieces are left to mate",
  dead_position: "Neither side can ever mate",
  fivefold_repetition: "The same position five times",
  seventy_five_moves: "75 moves without a capture or pawn move",
  repetition: "The same position three times",
  fifty_moves: "50 moves without a capture or pawn move",
  variant_end: "By the variant's own rule",
  agreement: "By agreement",
  finished: "First to the last square",
  stranded: "Nobody can reach the last square",
  aborted: "It ended before it began",
};

export const reasonWords = (reason: string) => REASONS[reason] ?? reason.replaceAll("_", " ");

export function headline(game: GameSummary): string {
  const { winner = null, reason } = game.result ?? {};
  if (reason === "aborted") return "Game called off";
  return winner === null ? "Draw" : `${seatName(game, winner)} wins`;
}

/** How the game ended. `leaver` is the last seat to resign or run out of time. */
export function ending(game: GameSummary, leaver?: number): string {
  const { winner, reason = "" } = game.result ?? {};
  const deed = { resignation: "resigned", timeout: "ran out of time" }[reason];
  if (!deed || leaver === undefined) return reasonWords(reason);
  const saved = winner === null ? ", but the other side cannot mate" : "";
  return `${seatName(game, leaver)} ${deed}${saved}`;
}
