/** A rating, game by game. A club plays in bursts, so the games are spaced evenly and not by date. */
import type { HistoryEntry } from "../chess/rating/types";
import { date } from "../i18n/formats";
import { t } from "../i18n/messages";

const MOST_LINES = 5;
const MOST_DOTS = 40;

const dateOf = ({ at }: HistoryEntry) => date(at);

/** Round numbers that span the ratings, the highest first. */
function levelsFor(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  for (let step = 25; ; step *= 2) {
    const top = Math.ceil(most / step);
    const length = top - Math.floor(least / step) + 1;
    if (length <= MOST_LINES) return Array.from({ length }, (_, at) => (top - at) * step);
  }
}

/** `history` is the latest first, as the server gives it. */
export function RatingGraph({ history }: { history: HistoryEntry[] }) {
  const entries = [...history].reverse();
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return null;
  const start = first.rating - first.change;
  const ratings = [start, ...entries.map(({ rating }) => rating)];
  const levels = levelsFor(ratings);
  const [top = 0, bottom = 0] = [levels[0], levels.at(-1)];
  const x = (at: number) => (100 * at) / entries.length;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, at) => `${x(at)} ${y(rating)}`);
  const words = t("ratings-graph", {
    start,
    end: last.rating,
    lowest: Math.min(...ratings),
    highest: Math.max(...ratings),
  });
  return (
    <div class="rating-graph" dir="ltr" role="img" aria-label={words}>
      <div class="levels">
        {levels.map((level) => (
          <span key={level}>{level}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="grid" d={levels.map((level) => `M0 ${y(level)}H100`).join("")} />
        <path class="course" d={`M${points.join("L")}`} />
        {entries.length <= MOST_DOTS && (
          <path class="dots" d={points.map((point) => `M${point}h0`).join("")} />
        )}
      </svg>
      <div class="dates">
        <bdi>{dateOf(first)}</bdi>
        {dateOf(last) !== dateOf(first) && <bdi>{dateOf(last)}</bdi>}
      </div>
    </div>
  );
}
