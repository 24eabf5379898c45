import { useMemo } from "preact/hooks";
import { Clock } from "../../game/Clock";
import { KINDS } from "../../game/kinds";
import { usePreview } from "../../game/usePreview";
import type { Game } from "../../net/types";
import { Link } from "../../ui/router";
import type { Pairing } from "../types";
import { RESULTS } from "../words";

interface LiveProps {
  game?: Game;
  /** By seat. */
  names: [string, string];
  /** The seat whose pieces the picture has at the bottom. */
  bottom?: 0 | 1;
  result?: string;
}

/** A small board between its players' names and clocks. */
export function LiveBoard({ game, names, bottom = 0, result }: LiveProps) {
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
    <>
      {side(bottom ? 0 : 1)}
      <span class="preview">
        {picture}
        {result && <strong dir="ltr">{result}</strong>}
      </span>
      {side(bottom)}
    </>
  );
}

interface Props {
  gameId: string;
  pairing: Pairing;
  names: [string, string];
}

/** One board of a tournament. It follows its own game, so a move draws nothing else again. */
export function WallBoard({ gameId, pairing: { result }, names }: Props) {
  const game = usePreview(gameId);
  return (
    <li>
      <Link to={`/g/${gameId}`}>
        <LiveBoard game={game} names={names} result={result ? RESULTS[result] : undefined} />
      </Link>
    </li>
  );
}
