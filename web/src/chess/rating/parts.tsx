import { useOrganises } from "../../net/me";
import { server } from "../../net/socket";
import { useStore } from "../../ui/store";
import type { Rating } from "./types";

/** False while the host hides ratings from the tab's player. */
export function useRatingsShown(): boolean {
  const organises = useOrganises();
  return useStore(server)?.ratings !== false || organises;
}

export const PROVISIONAL = "A question mark means that a rating has not settled yet.";

export function RatingFigure({ of }: { of: Pick<Rating, "rating" | "provisional"> }) {
  return (
    <span class="rating-figure">
      {of.rating}
      {of.provisional && <abbr title="This rating has not settled yet">?</abbr>}
    </span>
  );
}

export const signed = (change: number) =>
  change === 0 ? "±0" : change > 0 ? `+${change}` : `−${-change}`;
