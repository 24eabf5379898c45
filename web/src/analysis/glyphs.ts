/** PGN's numeric annotation glyphs, as the signs of chess books and in words. */
import { t } from "../i18n/messages";

const SINGLE = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  8: "□",
  9: "??",
  10: "=",
  11: "=",
  12: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
  20: "+−",
  21: "−+",
  140: "∆",
  141: "∇",
  142: "⌓",
  143: "≤",
  144: "=",
  145: "RR",
  146: "N",
};

/** Each is White's, and the next number is Black's. */
const PAIRED = {
  22: "⊙",
  26: "○",
  32: "⟳",
  36: "↑",
  40: "→",
  44: "=∞",
  132: "⇆",
  136: "⊕",
  138: "⊕",
};

/** The judgements of a move, from best to worst. A move takes one at a time. */
export const JUDGEMENTS = [3, 1, 5, 6, 2, 4];

const isIn = <T extends object>(table: T, key: PropertyKey): key is keyof T => key in table;

export function glyphOf(nag: number): [sign: string, meaning: string] {
  const whites = nag - (nag % 2);
  if (isIn(PAIRED, whites))
    return [PAIRED[whites], t(`glyph-${whites}`, { color: nag % 2 ? "b" : "w" })];
  if (isIn(SINGLE, nag)) return [SINGLE[nag], t(`glyph-${nag}`)];
  return ["※", t("glyph-other", { number: nag })];
}
