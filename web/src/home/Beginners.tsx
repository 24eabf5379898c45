/** The games for beginners, each of which starts with one tap. */
import { useState } from "preact/hooks";
import { BEGINNERS_GAMES, type BeginnersGame, beginnersTitle } from "../chess/beginners";
import { MiniBoard } from "../chess/MiniBoard";
import type { Color } from "../chess/types";
import { createGame } from "../game/create";
import { t } from "../i18n/messages";
import type { SeatRequest } from "../net/types";
import { Choice, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";

interface Props {
  /** Runs `then` once somebody is signed in, or else asks for a name. */
  asPlayer: (then: () => void) => void;
}

function Offer({ game, asPlayer }: Props & { game: BeginnersGame }) {
  const [side, setSide] = useState<Color>(game.sides[0][0]);
  const { busy, error, run } = useTask();
  const create = (other: SeatRequest) =>
    createGame({
      game: "chess",
      // A beginner does not know how to claim a draw.
      options: { variant: game.variant, fen: game.fen, draws: "online" },
      seats: side === "w" ? [{ me: true }, other] : [other, { me: true }],
    });
  const start = (other: SeatRequest) => () => asPlayer(() => run(() => create(other)));
  return (
    <section class="card" aria-label={beginnersTitle(game)} aria-busy={busy}>
      <div class="cover" aria-hidden="true">
        <MiniBoard fen={game.fen} bottom={side} />
      </div>
      <div class="pitch">
        <h3>{beginnersTitle(game)}</h3>
        <p class="muted">{t(game.aim)}</p>
      </div>
      <div class="stack">
        <Choice
          label={t("chess-you-play")}
          options={game.sides.map(([color, name]) => [color, t(name)] as const)}
          value={side}
          onChange={setSide}
        />
        <div class="opponents">
          <Button
            icon="bot"
            label={t("home-with-computer")}
            onClick={start({ computer: game.level })}
          />
          <Button icon="link" label={t("home-with-friend")} onClick={start(null)} />
        </div>
        <Fault>{error}</Fault>
      </div>
    </section>
  );
}

export function Beginners({ asPlayer }: Props) {
  return (
    <div class="games">
      <h2 class="caption">{t("beginners-heading")}</h2>
      <div class="beginners">
        {BEGINNERS_GAMES.map((game) => (
          <Offer key={game.id} game={game} asPlayer={asPlayer} />
        ))}
      </div>
    </div>
  );
}
