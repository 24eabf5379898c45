/** Setting up a position. Any arrangement is allowed, and the server says whether it is playable. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { reasonWords } from "../game/words";
import { t } from "../i18n/messages";
import { useAnswer } from "../net/useAnswer";
import { Choice } from "../ui/forms";
import { Button, Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { useStore } from "../ui/store";
import { Board } from "./Board";
import { changed } from "./draft";
import { DrawTools } from "./DrawTools";
import { colorName, inColor, opposite, turnOf } from "./fen";
import { OpeningLine } from "./Opening";
import { Piece, pieceName, useFairyPieces } from "./pieces";
import { PositionDetails } from "./PositionDetails";
import type { Shape } from "./shapes";
import type { Color, PositionReport } from "./types";
import { pen } from "./useDrawing";
import { ERASE, MOVE, useSetter } from "./useSetter";
import type { Verdict } from "./useVerdict";
import { offered } from "./variants";

const COLORS = ["w", "b"] as const;

function Palette({ setter, kinds }: { setter: ReturnType<typeof useSetter>; kinds: string[] }) {
  const drawing = useStore(pen);
  const tool = (name: string, label: string, picture: ComponentChildren) => (
    <button
      key={name}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={name === setter.tool && !drawing}
      {...setter.toolHandlers(name)}
    >
      {picture}
    </button>
  );
  const pieces = (color: Color) =>
    kinds
      .map((kind) => inColor(kind, color))
      .map((letter) => tool(letter, pieceName(letter), <Piece letter={letter} />));
  return (
    <div class="palette" role="group" aria-label={t("position-palette")}>
      <div>
        {pieces("w")}
        {tool(MOVE, t("position-move-tool"), <Icon name="move" />)}
      </div>
      <div>
        {pieces("b")}
        {tool(ERASE, t("position-eraser"), <Icon name="eraser" />)}
      </div>
    </div>
  );
}

function Status({ verdict: { error, overdue, over, opening } }: { verdict: Verdict }) {
  const drawing = useStore(pen);
  return (
    <div class="position-status" role="status">
      {error ? (
        <p class="fault">{error}</p>
      ) : overdue ? (
        <p class="note">{t("position-unchecked")}</p>
      ) : over ? (
        <p class="note">{t("position-over", { reason: reasonWords(over) })}</p>
      ) : opening ? (
        <OpeningLine opening={opening} />
      ) : (
        !drawing && <p class="muted small">{t("position-hint")}</p>
      )}
    </div>
  );
}

interface Props {
  variant: string;
  fen: string;
  onChange: (fen: string) => void;
  verdict: Verdict;
  bottom: Color;
  onBottom: (color: Color) => void;
  /** With these, it draws arrows and circles too. */
  shapes?: Shape[];
  onShapes?: (shapes: Shape[]) => void;
  /** What to do with the position. */
  children: ComponentChildren;
}

export function PositionEditor(props: Props) {
  const { variant, fen, verdict, bottom, shapes = [], onShapes } = props;
  const [past, setPast] = useState<{ variant: string; fen: string; shapes: Shape[] }[]>([]);
  const fairy = useAnswer<PositionReport>("/chess/position", { variant }).value?.pieces;
  useFairyPieces(fairy);

  const change = (next: string) => {
    setPast([...past, { variant, fen, shapes }]);
    props.onChange(next);
  };
  const replace = (next: string) => {
    change(next);
    onShapes?.([]);
  };
  const last = past.at(-1);
  const undo =
    last?.variant !== variant
      ? undefined
      : () => {
          setPast(past.slice(0, -1));
          props.onChange(last.fen);
          if (shapes.length === 0) onShapes?.(last.shapes);
        };
  const setter = useSetter(fen, (pieces) => change(changed(fen, { pieces, enPassant: "-" })));
  const flip = () => props.onBottom(opposite(bottom));
  useKeys({ Escape: setter.hand.cancel, f: flip, "Ctrl+z": undo });

  const start = offered(variant)?.fen ?? fen;
  const empty = changed(start, { pieces: new Map(), turn: turnOf(fen), castling: "-" });
  const kinds = [...new Set([...Array.from("kqrbnp"), ...Object.keys(fairy ?? {})])];
  const shown = { fen, check: verdict.check };
  return (
    <div class="position-editor">
      <Board shown={shown} hand={setter.hand} bottom={bottom} shapes={shapes} onShapes={onShapes} />
      <div class="position-tools">
        <Palette setter={setter} kinds={kinds} />
        <div class="actions">
          <Button icon="trash" label={t("position-clear")} onClick={() => replace(empty)} />
          <Button icon="again" label={t("position-start")} onClick={() => replace(start)} />
          <Button icon="undo" label={t("position-undo")} onClick={undo} disabled={!undo} />
          <Button icon="flip" label={t("position-flip")} onClick={flip} />
          {onShapes && <DrawTools shapes={shapes} onShapes={onShapes} labelled />}
        </div>
        <Status verdict={verdict} />
        <Choice<Color>
          label={t("position-turn")}
          options={COLORS.map((color) => [color, colorName(color)] as const)}
          value={turnOf(fen)}
          onChange={(turn) => change(changed(fen, { turn, enPassant: "-" }))}
        />
        <PositionDetails variant={variant} fen={fen} settled={verdict.settled} onChange={change} />
        {props.children}
      </div>
    </div>
  );
}
