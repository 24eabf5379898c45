import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Table } from "../game/session";
import { seatName } from "../game/words";
import { load, save, useLatest, useStore } from "../ui/store";
import { counting, walkOf } from "./counting";
import { gridOf } from "./geometry";
import { Playback } from "./playback";
import type { Roll, SnakesView } from "./types";

/** The roll that this tab is counting, so that a reload does not give its square away. */
const UNCOUNTED = "uncounted";

/** Nobody is kept counting while a clock runs. */
export const mayCount = ({ game, mine }: Table<SnakesView>) =>
  mine.length > 0 && !game.tournament && !game.options.turn_limit;

export function usePlayback(table: Table<SnakesView>) {
  const { game, events } = table;
  const rolls = useMemo(() => events.filter(({ type }) => type === "roll") as Roll[], [events]);
  const latest = useLatest(table);
  const [playback] = useState(() => {
    const isCounted = (roll: Roll) =>
      counting.value &&
      mayCount(latest.current) &&
      latest.current.mine.includes(roll.seat) &&
      !!walkOf(roll);
    const left = load<{ game: string; seq: number } | null>(UNCOUNTED, null, "tab");
    const resumed = rolls.findIndex(
      (roll) => left?.game === game.id && roll.seq === left.seq && isCounted(roll),
    );
    const nameOf = (seat: number) => seatName(latest.current.game, seat);
    const shown = resumed < 0 ? rolls.length : resumed;
    return new Playback(gridOf(game.state.board.size), rolls, nameOf, isCounted, shown);
  });
  useLayoutEffect(() => playback.follow(rolls), [playback, rolls]);
  useLayoutEffect(() => () => playback.stop(), [playback]);
  useLayoutEffect(() => counting.subscribe(playback.release), [playback]);

  const scene = useStore(playback.scene);
  const seq = scene.counting ? scene.roll?.seq : undefined;
  useLayoutEffect(
    () => save(UNCOUNTED, seq ? { game: game.id, seq } : null, "tab"),
    [game.id, seq],
  );
  return { rolls, scene, release: playback.release };
}
