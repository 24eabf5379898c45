import type { GameEvent, GameSummary } from "../net/types";
import { KINDS } from "./kinds";
import { labelOf } from "./labels";

/** A seat's label, unless it is a colour, which would be wrong once a rematch moved the seats. */
export function givenName(game: GameSummary, seat: number): string | undefined {
  const label = labelOf(game, seat);
  return KINDS[game.game]?.colors.includes(label ?? "") ? undefined : label;
}

/** Who sits in a seat, where that is not simply the account's owner. */
export function personIn(game: GameSummary, seat: number): string | undefined {
  const id = game.seats[seat]?.id;
  const shares = game.seats.some(
    (other, at) => at !== seat && id && other?.id === id && !givenName(game, at),
  );
  return (
    givenName(game, seat) ?? (shares ? KINDS[game.game]?.sharedSeatName(game, seat) : undefined)
  );
}

export function seatName(game: GameSummary, seat: number): string {
  const holder = game.seats[seat];
  if (!holder) return game.invited[seat]?.name ?? "Open seat";
  return personIn(game, seat) ?? holder.name ?? "A former player";
}

/** The account that answers for a seat, if the seat goes by another name. */
export function accountOf(game: GameSummary, seat: number): string | undefined {
  const name = game.seats[seat]?.name ?? "a former player";
  return [undefined, name].includes(personIn(game, seat)) ? undefined : name;
}

export function fullName(game: GameSummary, seat: number): string {
  const account = accountOf(game, seat);
  return account ? `${seatName(game, seat)} (${account})` : seatName(game, seat);
}

export function versus(game: GameSummary): string {
  const names = game.seats.flatMap((holder, seat) => (holder ? [fullName(game, seat)] : []));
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
  adjudication: "Decided by an organiser",
  aborted: "It ended before it began",
};

const LEAVINGS: Record<string, string | undefined> = {
  absent: "was away too long",
  no_show: "made no first move in time",
};

export const reasonWords = (reason: string) => REASONS[reason] ?? reason.replaceAll("_", " ");

export function headline(game: GameSummary): string {
  const { winner = null, reason } = game.result ?? {};
  if (reason === "aborted") return "Game called off";
  return winner === null ? "Draw" : `${seatName(game, winner)} wins`;
}

/** How the game ended. `leaving` is the last event in which a seat resigned or ran out of
 * time, or the game was aborted. */
export function ending(game: GameSummary, leaving?: GameEvent): string {
  const { winner, reason = "" } = game.result ?? {};
  if (leaving?.reason === "referee") return "An organiser ended it";
  if (reason === "aborted" && game.tournament) return "The standings show what counts";
  const resigned = LEAVINGS[leaving?.reason ?? ""] ?? "resigned";
  const deed = { resignation: resigned, timeout: "ran out of time" }[reason];
  if (!deed || leaving?.seat === undefined) return reasonWords(reason);
  const saved = winner === null ? ", but the other side cannot mate" : "";
  return `${seatName(game, leaving.seat)} ${deed}${saved}`;
}
