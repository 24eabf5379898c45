/** The pictures and names of pieces. */
import sprite from "cm-chessboard/assets/pieces/standard.svg";
import { useLayoutEffect, useState } from "preact/hooks";
import { colorName, colorOf } from "./fen";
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

export const kindName = (letter: string) =>
  fairy[letter.toLowerCase()]?.name ??
  NAMES[letter.toLowerCase()] ??
  `piece ${letter.toUpperCase()}`;

export const pieceName = (letter: string) =>
  `${colorName(colorOf(letter)).toLowerCase()} ${kindName(letter)}`;

/** A disc with a letter, for a piece that a variant defines. */
function token(id: string, letter: string, fill: string, ink: string): string {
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

/** Draws and names a variant's own pieces for as long as the component is shown. */
export function useFairyPieces(pieces: FairyPieces = {}) {
  const definition = JSON.stringify(pieces);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (definition === "{}") return;
    fairy = JSON.parse(definition) as FairyPieces;
    installPieces();
    redraw({});
    return () => {
      fairy = {};
      installPieces();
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

/** SAN as it is said: "Nxf3+" is "knight takes f3, check". */
export function spoken(san: string): string {
  return san
    .replace(/[A-NP-Z]/g, (letter) => `${kindName(letter)} `)
    .replace("O-O-O", "castles queenside")
    .replace("O-O", "castles kingside")
    .replace("x", " takes ")
    .replace("@", " dropped on ")
    .replace("=", " promotes to ")
    .replace("+", ", check")
    .replace("#", ", checkmate")
    .replace(/ +(?=[ ,]|$)/g, "");
}
