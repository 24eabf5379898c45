/** What a position has besides its pieces and the side to move. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAnswer } from "../net/useAnswer";
import { Select } from "../ui/forms";
import { changed, fieldsOf, letterOfRight, passedSquares, RIGHTS, withRight } from "./draft";
import { colorKey, colorOf, inColor } from "./fen";
import { Piece, pieceName } from "./pieces";
import type { PositionReport } from "./types";
import { tidy } from "./useVerdict";

const MOST_IN_POCKET = 16;

interface Props {
  variant: string;
  fen: string;
  /** The same, as the server writes it, if it is playable. */
  settled?: string;
  onChange: (fen: string) => void;
}

function Castling({ variant, fen, onChange }: Props) {
  // The server drops the rights that the board contradicts, so those that are left can be chosen.
  const question = { variant, fen: changed(fen, { castling: RIGHTS.join("") }) };
  const { value, error } = useAnswer<PositionReport>("/chess/position", question, 80);
  return (
    <fieldset class="castling">
      <legend>{t("position-castling")}</legend>
      {RIGHTS.map((right) => {
        const possible = !!error || !value || !!letterOfRight(value.fen, right);
        const on = possible && !!letterOfRight(fen, right);
        const wing = right.toLowerCase() === "k" ? "kingside" : "queenside";
        return (
          <label key={right} class="check">
            <input
              type="checkbox"
              checked={on}
              disabled={!possible}
              onChange={() => onChange(withRight(fen, right, !on))}
            />
            {t(`position-castle-${wing}`, { color: colorKey(colorOf(right)) })}
          </label>
        );
      })}
    </fieldset>
  );
}

function EnPassant({ fen, settled, onChange }: Props) {
  const squares = passedSquares(fen);
  const { enPassant } = fieldsOf(fen);
  if (squares.length === 0) return null;
  return (
    <div>
      <Select
        label={t("position-en-passant")}
        options={[["-", t("position-no-square")], ...squares.map((one) => [one, one] as const)]}
        value={enPassant}
        onChange={(square) => onChange(changed(fen, { enPassant: square }))}
      />
      <p class="hint" aria-live="polite">
        {settled && fieldsOf(settled).enPassant !== enPassant && t("position-no-en-passant")}
      </p>
    </div>
  );
}

function Pockets({ fen, onChange }: Props) {
  const { pockets } = fieldsOf(fen);
  if (pockets === null) return null;
  const field = (letter: string) => {
    const others = pockets.replaceAll(letter, "");
    const set = (count: number) => {
      const held = letter.repeat(Math.max(0, Math.min(count || 0, MOST_IN_POCKET)));
      onChange(changed(fen, { pockets: others + held }));
    };
    return (
      <label key={letter}>
        <Piece letter={letter} />
        <input
          type="number"
          aria-label={pieceName(letter)}
          min={0}
          max={MOST_IN_POCKET}
          placeholder="0"
          value={pockets.length - others.length || ""}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
      </label>
    );
  };
  return (["w", "b"] as const).map((color) => (
    <fieldset key={color} class="pocket-counts">
      <legend>{t("chess-pocket", { color: colorKey(color) })}</legend>
      {Array.from("pnbrq", (kind) => field(inColor(kind, color)))}
    </fieldset>
  ));
}

function FenField({ fen, settled, onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span>{t("position-fen")}</span>
      <input
        class="mono"
        dir="ltr"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={300}
        value={typed !== undefined && tidy(typed) === fen ? typed : (settled ?? fen)}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange(tidy(value));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export function PositionDetails(props: Props) {
  const [open, setOpen] = useState(false);
  // The editor may stand in another form, which Enter would send.
  const keepEnter = (event: KeyboardEvent) => {
    if (event.key === "Enter") event.preventDefault();
  };
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("position-details")}</summary>
      {open && (
        <div class="stack" onKeyDown={keepEnter}>
          <Castling {...props} />
          <EnPassant {...props} />
          <Pockets {...props} />
          <FenField {...props} />
        </div>
      )}
    </details>
  );
}
