import { t } from "../../i18n/messages";
import { useOrganises } from "../../net/me";
import { server } from "../../net/socket";
import { useStore } from "../../ui/store";
import type { Rating } from "./types";

/** False while the host hides ratings from the tab's player. */
export function useRatingsShown(): boolean {
  const organises = useOrganises();
  return useStore(server)?.ratings !== false || organises;
}

export function RatingFigure({ of }: { of: Pick<Rating, "rating" | "provisional"> }) {
  return (
    <span class="rating-figure">
      {of.rating}
      {of.provisional && <abbr title={t("chess-provisional")}>?</abbr>}
    </span>
  );
}

export const signed = (change: number) =>
  change === 0 ? "±0" : change > 0 ? `+${change}` : `−${-change}`;
