import { useState } from "preact/hooks";
import type { ChessView } from "../chess/types";
import { usePreview } from "../game/usePreview";
import { headline, seatName } from "../game/words";
import { t } from "../i18n/messages";
import type { Game } from "../net/types";
import { LiveBoard } from "../tournaments/display/WallBoard";
import { classes } from "../ui/forms";
import { navigate } from "../ui/router";
import { HintDialog } from "./HintDialog";
import type { LessonGame } from "./types";

const FEW = 4;

function WallGame({ group, of: { id, hints } }: { group: string; of: LessonGame }) {
  const game = usePreview(id) as Game<ChessView> | undefined;
  const [open, setOpen] = useState(false);
  if (!game) return <li class="loading">{t("loading")}</li>;
  const over = game.status === "over";
  return (
    <li>
      <button onClick={() => (over ? navigate(`/g/${id}`) : setOpen(true))}>
        <LiveBoard
          game={game}
          names={[seatName(game, 0), seatName(game, 1)]}
          bottom={game.state.colors[0] === "black" ? 1 : 0}
          result={over ? headline(game) : undefined}
        />
      </button>
      {open && (
        <HintDialog group={group} game={game} hints={hints} onClose={() => setOpen(false)} />
      )}
    </li>
  );
}

/** The live boards of a round. A tap on one that is being played opens it for a hint. */
export function Wall({ group, games }: { group: string; games: LessonGame[] }) {
  return (
    <ul
      class={classes("lesson-wall", games.length <= FEW && "few")}
      aria-label={t("lesson-boards")}
    >
      {games.map((game) => (
        <WallGame key={game.id} group={group} of={game} />
      ))}
    </ul>
  );
}
