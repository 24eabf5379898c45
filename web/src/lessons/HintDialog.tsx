/** One game of the wall, on which the teacher draws and writes for one of its players. */
import { useState } from "preact/hooks";
import { DrawTools } from "../chess/DrawTools";
import { colorFromKey } from "../chess/fen";
import type { Shape } from "../chess/shapes";
import type { ChessView } from "../chess/types";
import { seatName, versus } from "../game/words";
import { rich, t } from "../i18n/messages";
import { post } from "../net/api";
import type { Game } from "../net/types";
import { Dialog } from "../ui/Dialog";
import { Choice, Field, useTask } from "../ui/forms";
import { Fault, toast } from "../ui/messages";
import { Link } from "../ui/router";
import { StillBoard } from "./StillBoard";
import { type Hint, routeOf } from "./types";

const LONGEST_TEXT = 200;

interface Props {
  group: string;
  game: Game<ChessView>;
  hints: Hint[];
  onClose: () => void;
}

export function HintDialog({ group, game, hints, onClose }: Props) {
  const { fen, variant, colors, check, last_move: last } = game.state;
  const people = [0, 1].filter((seat) => game.seats[seat]?.id);
  const [seat, setSeat] = useState(people.find((one) => one === game.turn) ?? people[0] ?? 0);
  const [player, name] = [game.seats[seat]?.id, seatName(game, seat)];
  const standing = hints.find((hint) => hint.player === player && hint.fen === fen);
  const [typed, setTyped] = useState<string>();
  const [drawn, setDrawn] = useState<{ fen: string; shapes: Shape[] }>();
  const { busy, error, run, submit } = useTask();

  // Arrows are about one position, and go when a player moves.
  const shapes = drawn?.fen === fen ? drawn.shapes : (standing?.shapes ?? []);
  const text = typed ?? standing?.text ?? "";
  const draw = (next: Shape[]) => setDrawn({ fen, shapes: next });
  const send = async (hint?: { text: string; shapes: Shape[] }) => {
    await post(`${routeOf(group)}/hints`, { player, fen, ...hint });
    if (hint) toast(t("lesson-hint-sent", { name }));
    onClose();
  };
  return (
    <Dialog title={versus(game)} onClose={onClose} sticky>
      <div class="hint-form">
        <StillBoard
          variant={variant}
          shown={{ fen, check, from: last?.from, to: last?.to }}
          bottom={colorFromKey(colors[seat])}
          shapes={shapes}
          onShapes={draw}
        />
        <form class="stack" onSubmit={submit(() => send({ text, shapes }))}>
          <div class="row wrap spread">
            <DrawTools shapes={shapes} onShapes={draw} startOn />
            <Link to={`/g/${game.id}`}>{t("lesson-open-game")}</Link>
          </div>
          {people.length > 1 && (
            <Choice
              label={t("lesson-hint-for")}
              options={people.map(
                (one) => [one, <bdi key={one}>{seatName(game, one)}</bdi>] as const,
              )}
              value={seat}
              onChange={setSeat}
            />
          )}
          <Field
            label={t("lesson-hint-words")}
            maxLength={LONGEST_TEXT}
            value={text}
            onChange={setTyped}
          />
          {standing && (
            <button type="button" disabled={busy} onClick={() => run(send)}>
              {t("lesson-hint-remove")}
            </button>
          )}
          <Fault>{error}</Fault>
          <button class="primary large" disabled={busy || (!text.trim() && shapes.length === 0)}>
            <span>{rich("lesson-hint-send", { name: <bdi>{name}</bdi> })}</span>
          </button>
        </form>
      </div>
    </Dialog>
  );
}
