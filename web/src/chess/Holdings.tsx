/** What a side has beside the board: its pocket, its checks, or the pieces that it has taken. */
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { checksLeft, colorKey, colorOf, inColor, pocketsOf } from "./fen";
import { Piece, pieceKey } from "./pieces";
import type { Color } from "./types";
import type { Hand } from "./useHand";

const ORDER = "PNBRQ";

const tally = (letters: string[], kind: string) =>
  letters.filter((letter) => letter.toUpperCase() === kind).length;

const kindsIn = (letters: string[]) => [
  ...new Set([...Array.from(ORDER), ...letters.map((letter) => letter.toUpperCase())]),
];

const counted = (count: number, kind: string) =>
  t("chess-piece-count", { count, piece: pieceKey(kind) });

export function Pocket({ fen, color, hand }: { fen: string; color: Color; hand: Hand }) {
  const pockets = pocketsOf(fen);
  if (pockets === null) return null;
  const held = Array.from(pockets).filter(
    (letter) => /[a-z]/i.test(letter) && colorOf(letter) === color,
  );
  return (
    <div class="pocket" role="group" aria-label={t("chess-pocket", { color: colorKey(color) })}>
      {kindsIn(held).map((kind) => {
        const number = tally(held, kind);
        const usable = number > 0 && hand.color === color;
        return (
          <button
            key={kind}
            class={classes(number === 0 && "none")}
            disabled={!usable}
            aria-label={counted(number, kind)}
            aria-pressed={usable && hand.selected === `${kind}@`}
            {...(usable && hand.handlers(`${kind}@`))}
          >
            <Piece letter={inColor(kind, color)} />
            {number > 1 && <b>{number}</b>}
          </button>
        );
      })}
    </div>
  );
}

export function Checks({ fen, color }: { fen: string; color: Color }) {
  const left = checksLeft(fen, color);
  return left ? <span class="tag">{t("chess-checks-to-win", { count: left })}</span> : null;
}

export function Captured({ letters }: { letters: string }) {
  const taken = Array.from(letters);
  const kinds = kindsIn(taken).filter((kind) => tally(taken, kind) > 0);
  if (kinds.length === 0) return null;
  const words = kinds.map((kind) => counted(tally(taken, kind), kind)).join(", ");
  return (
    <span class="captured" role="img" aria-label={t("chess-has-taken", { pieces: words })}>
      {kinds.map((kind) => (
        <span key={kind}>
          {taken
            .filter((letter) => letter.toUpperCase() === kind)
            .map((letter, index) => (
              <Piece key={index} letter={letter} />
            ))}
        </span>
      ))}
    </span>
  );
}
