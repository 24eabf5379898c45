import type { GameEvent, View } from "../net/types";
import type { Reason } from "../ui/words";

export type Jump = [from: number, to: number];

export interface Effect {
  square: number;
  name: string;
  amount: number;
}

export interface Layout {
  size: number;
  ladders: Jump[];
  snakes: Jump[];
  effects: Effect[];
}

export interface HouseRules {
  dice: string;
  finish: string;
  again_on: number;
  enter_on: number;
}

export interface SnakesView extends View, HouseRules {
  board: Layout;
  squares: number[];
  misses: number[];
  out: boolean[];
}

export interface Step {
  type: string;
  from: number;
  to: number;
}

export interface Roll extends GameEvent {
  seat: number;
  roll: number;
  faces?: number[];
  steps: Step[];
  squares: number[];
  misses: number[];
}

/** The answer of POST /v1/snakes/odds. */
export interface BoardReport {
  board: Layout;
  warning: string | null;
  warning_reason?: Reason;
  odds: {
    mean: number;
    median: number;
    fewest: number;
    win: number[];
    bin: number;
    distribution: number[];
  } | null;
}
