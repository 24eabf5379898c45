/** The players' ratings on the screen of a rated game, and what the game changed. */
import { useEffect, useState } from "preact/hooks";
import { get } from "../../net/api";
import type { GameSummary } from "../../net/types";
import { persist } from "../../net/useFetched";
import { classes } from "../../ui/forms";
import { RatingFigure, signed, useRatingsShown } from "./parts";
import type { SeatRating } from "./types";

/** A result counts a moment after its game ends, but a forfeit never does. */
const PAUSES = [200, 1000, 3000, 10_000];

type Seats = (SeatRating | null)[];

/** By seat. Empty if there is nothing to show. */
export function useGameRatings({ id, rated, result }: GameSummary): Seats {
  const [last, setLast] = useState<{ id: string; seats: Seats }>();
  const wanted = useRatingsShown() && rated;
  const decided = !!result && result.reason !== "aborted";
  useEffect(() => {
    if (!wanted) return;
    let timer = 0;
    let giveUp: () => void;
    const read = ([pause, ...later]: number[]) => {
      giveUp = persist(
        () => get<{ seats: Seats }>(`/games/${id}/ratings`),
        ({ seats }) => {
          setLast({ id, seats });
          if (decided && pause && typeof seats[0]?.change !== "number")
            timer = window.setTimeout(() => read(later), pause);
        },
      );
    };
    read(PAUSES);
    return () => {
      giveUp();
      clearTimeout(timer);
    };
  }, [id, wanted, decided]);
  return wanted && last?.id === id ? last.seats : [];
}

export function GameRating({ of }: { of?: SeatRating | null }) {
  if (!of) return null;
  return (
    <span class="game-rating">
      <RatingFigure of={of} />{" "}
      {of.change !== null && (
        <span class={classes(of.change > 0 && "gain", of.change < 0 && "loss")}>
          {signed(of.change)}
        </span>
      )}
    </span>
  );
}
