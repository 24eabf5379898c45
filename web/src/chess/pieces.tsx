/** The pictures and names of pieces. */
import sprite from "cm-chessboard/assets/pieces/standard.svg";
import { useLayoutEffect, useState } from "preact/hooks";
import { type LabelId, t } from "../i18n/messages";
import { colorKey, colorOf } from "./fen";
import type { FairyPieces } from "./types";

const NAMES: Record<string, string | undefined> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

let fairy: FairyPieces = {};

/** A piece as the catalogue's messages take it: "knight", or a variant's own name for it. */
export const pieceKey = (letter: string) =>
  fairy[letter.toLowerCase()]?.name ??
  NAMES[letter.toLowerCase()] ??
  t("chess-unnamed-piece", { letter: letter.toUpperCase() });

const kindName = (letter: string) => t("chess-piece", { piece: pieceKey(letter) });

export const kindLabel = (letter: string) => t("chess-piece-label", { piece: pieceKey(letter) });

export const pieceName = (letter: string) =>
  t("chess-colored-piece", { color: colorKey(colorOf(letter)), piece: pieceKey(letter) });

/** A disc with a letter, for a piece that a variant defines. */
function token(id: string, letter: string, fill: string, ink: string): string {
  // eslint-disable-next-line page/no-loose-text -- SVG
  return `<g id="${id}"><circle cx="20" cy="20" r="14.5" fill="${fill}" stroke="#000" stroke-width="1.5"/>
    <circle cx="20" cy="20" r="11.5" fill="none" stroke="${ink}" stroke-width=".7"/>
    <text x="20" y="25.6" text-anchor="middle" font-size="16" font-weight="700" fill="${ink}">${letter}</text></g>`;
}

/** Puts every piece in the document, under the element and ids where cm-chessboard looks. */
export function installPieces() {
  const tokens = Array.from("abcdefghijklmnopqrstuvwxyz")
    .filter((letter) => letter in fairy || !NAMES[letter])
    .flatMap((letter) => [
      token(`w${letter}`, letter.toUpperCase(), "#fff", "#000"),
      token(`b${letter}`, letter.toUpperCase(), "#000", "#fff"),
    ]);
  // The first element with an id wins, so a token hides the usual picture for its letter.
  const text = sprite.replace("<g ", `${tokens.join("")}<g `);
  const holder = document.createElement("div");
  holder.id = "cm-chessboard-sprite";
  document.getElementById(holder.id)?.remove();
  holder.className = "unseen";
  holder.setAttribute("aria-hidden", "true");
  holder.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  document.body.append(holder);
}

/** What each component on the screen asks for. A dialog's board may stand over another. */
const claims = new Set<FairyPieces>();

function showClaimed() {
  fairy = [...claims].at(-1) ?? {};
  installPieces();
}

/** Draws and names a variant's own pieces for as long as the component is shown. */
export function useFairyPieces(pieces: FairyPieces = {}) {
  const definition = JSON.stringify(pieces);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (definition === "{}") return;
    const claim = JSON.parse(definition) as FairyPieces;
    claims.add(claim);
    showClaimed();
    redraw({});
    return () => {
      claims.delete(claim);
      showClaimed();
    };
  }, [definition]);
}

export const pieceLink = (letter: string) => `#${colorOf(letter)}${letter.toLowerCase()}`;

export function Piece({ letter }: { letter: string }) {
  return (
    <svg class="figure" viewBox="0 0 40 40" aria-hidden="true">
      <use href={pieceLink(letter)} />
    </svg>
  );
}

const SIGNS: Record<string, LabelId | undefined> = {
  "O-O-O": "chess-say-long-castling",
  "O-O": "chess-say-short-castling",
  x: "chess-say-takes",
  "@": "chess-say-drop",
  "=": "chess-say-promotes",
};

/** SAN as it is said: "Nxf3+" is "knight takes f3, check". A variant marks any winning move with #,
 * so `ending` is the reason why the game ended. */
export function spoken(san: string, ending = "checkmate"): string {
  const word = (sign: string) =>
    SIGNS[sign] ? t(SIGNS[sign]) : /[A-Z]/.test(sign) ? kindName(sign) : sign;
  const move = (san.match(/O-O(?:-O)?|[A-Zx@=]|[a-h1-8-]+/g) ?? []).map(word).join(" ");
  if (san.includes("#") && ending === "checkmate") return t("chess-say-checkmate", { move });
  return san.includes("+") ? t("chess-say-check", { move }) : move;
}
