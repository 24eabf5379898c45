/** The objects of docs/api/lessons.md. */
import type { Shape } from "../chess/shapes";
import type { Shown } from "../chess/types";

export interface ShownPosition extends Shown {
  variant: string;
  orientation: "white" | "black";
  shapes: Shape[];
}

interface Presentation {
  key: string;
  seq: number;
  ends_at: number;
  position: ShownPosition;
}

export interface Hint {
  player: string;
  fen: string;
  text: string;
  shapes: Shape[];
}

export interface LessonGame {
  id: string;
  status: "active" | "over";
  /** By seat, with null for the computer. */
  players: (string | null)[];
  hints: Hint[];
}

export interface Round {
  number: number;
  playing: boolean;
  options: { variant: string; fen: string };
  games: LessonGame[];
}

export interface Lesson {
  group: { id: string; name: string };
  ends_at: number;
  presentation: Presentation | null;
  round: Round | null;
}

export const routeOf = (group: string) => `/groups/${group}/lesson`;
