import { isolated } from "../i18n/formats";
import { lookUp, t } from "../i18n/messages";
import type { GameEvent, GameSummary, Seat } from "../net/types";
import { KINDS } from "./kinds";
import { labelOf } from "./labels";

/** A seat's label, unless it is a colour, which would be wrong once a rematch moved the seats. */
export function givenName(game: GameSummary, seat: number): string | undefined {
  const label = labelOf(game, seat);
  return KINDS[game.game]?.colors.includes(label ?? "") ? undefined : label;
}

/** Who sits in a seat, where that is not simply the account's owner. */
function personIn(game: GameSummary, seat: number): string | undefined {
  const id = game.seats[seat]?.id;
  const shares = game.seats.some(
    (other, at) => at !== seat && id && other?.id === id && !givenName(game, at),
  );
  return (
    givenName(game, seat) ?? (shares ? KINDS[game.game]?.sharedSeatName(game, seat) : undefined)
  );
}

/** The server names its own computer in English, and no person can take those names. */
function holderName(holder?: Seat | null): string {
  const name = holder?.name ?? t("former-player");
  const [own, level, number] = /^Computer(?: level (\d+)| (\d+))?$/.exec(name) ?? [];
  if (!own || !holder?.computer) return name;
  if (level) return t("game-computer-level", { level });
  return number ? t("game-computer-number", { number }) : t("chess-opponent-computer");
}

export function seatName(game: GameSummary, seat: number): string {
  const holder = game.seats[seat];
  if (!holder) return game.invited[seat]?.name ?? t("game-open-seat");
  return personIn(game, seat) ?? holderName(holder);
}

/** The account that answers for a seat, if the seat goes by another name. */
export function accountOf(game: GameSummary, seat: number): string | undefined {
  const name = holderName(game.seats[seat]);
  return [undefined, name].includes(personIn(game, seat)) ? undefined : name;
}

export function fullName(game: GameSummary, seat: number): string {
  const account = accountOf(game, seat);
  return account
    ? `${isolated(seatName(game, seat))} (${isolated(account)})`
    : seatName(game, seat);
}

export function versus(game: GameSummary): string {
  const names = game.seats.flatMap((holder, seat) => (holder ? [fullName(game, seat)] : []));
  const [first, second] = names;
  if (first && second && game.seats.length === 2) return t("game-versus", { first, second });
  return names.map(isolated).join(t("game-comma")) || t("game-open");
}

export const reasonWords = (reason: string) =>
  lookUp(`game-end-${reason}`) ?? reason.replaceAll("_", " ");

export function headline(game: GameSummary): string {
  const { winner = null, reason } = game.result ?? {};
  if (reason === "aborted") return t("game-called-off");
  return winner === null ? t("game-drawn") : t("game-wins", { name: seatName(game, winner) });
}

/** How the game ended. `leaving` is the last event in which a seat resigned or ran out of
 * time, or the game was aborted. */
export function ending(game: GameSummary, leaving?: GameEvent): string {
  const { winner, reason = "" } = game.result ?? {};
  if (leaving?.reason === "referee") return t("game-ended-by-organiser");
  if (reason === "aborted" && game.tournament) return t("game-see-standings");
  if (!["resignation", "timeout"].includes(reason) || leaving?.seat === undefined)
    return reasonWords(reason);
  const how = reason === "timeout" ? reason : leaving.reason;
  return t(winner === null ? "game-left-drawn" : "game-left", {
    name: seatName(game, leaving.seat),
    how,
  });
}
