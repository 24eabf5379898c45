/** See docs/api/ratings.md. */

export interface Rating {
  rating: number;
  deviation: number;
  provisional: boolean;
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface HistoryEntry extends Rating {
  at: number;
  change: number;
}

export interface Rung extends Rating {
  rank: number;
  id: string;
  name: string;
}

export interface SeatRating extends Pick<Rating, "rating" | "provisional"> {
  /** Null until the game counts. */
  change: number | null;
}
