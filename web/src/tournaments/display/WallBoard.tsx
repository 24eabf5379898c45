import { useMemo } from "preact/hooks";
import { Clock } from "../../game/Clock";
import { KINDS } from "../../game/kinds";
import { usePreview } from "../../game/usePreview";
import { Link } from "../../ui/router";
import type { Pairing } from "../types";
import { RESULTS } from "../words";

interface Props {
  gameId: string;
  pairing: Pairing;
  /** By seat. */
  names: [string, string];
}

/** One live board. It follows its own game, so a move draws nothing else again. */
export function WallBoard({ gameId, pairing: { result }, names }: Props) {
  const game = usePreview(gameId);
  const { table, picture } = useMemo(() => {
    const Preview = game && KINDS[game.game]?.Preview;
    // A preview turns the board for one of its players, but the wall is for the whole room.
    const seats = game?.seats.map((seat) => seat && { ...seat, id: null }) ?? [];
    return {
      table: game && { game, receivedAt: Date.now(), mine: [] },
      picture: Preview && <Preview game={{ ...game, seats }} />,
    };
  }, [game]);
  const side = (seat: 0 | 1) => (
    <span class="row spread">
      <bdi>{names[seat]}</bdi>
      {table && !result && <Clock table={table} seat={seat} />}
    </span>
  );
  return (
    <li>
      <Link to={`/g/${gameId}`}>
        {side(1)}
        <span class="preview">
          {picture}
          {result && <strong>{RESULTS[result]}</strong>}
        </span>
        {side(0)}
      </Link>
    </li>
  );
}
