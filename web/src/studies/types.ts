/** See docs/api/studies.md. */
import type { Name } from "../net/types";
import type { Reason } from "../ui/words";

type Sharing = "private" | "link" | "group";

interface StudyFacts {
  id: string;
  name: string;
  owner: Name;
  sharing: Sharing;
  group: string | null;
  can_edit: boolean;
  updated_at: number;
}

export interface ListedStudy extends StudyFacts {
  /** The number of its chapters. */
  size: number;
}

export interface Chapter {
  id: string;
  /** It may be empty: see `chapterName`. */
  name: string;
  version: number;
  variant: string;
  fen: string;
  /** The length of its main line. */
  plies: number;
}

export interface Study extends StudyFacts {
  chapters: Chapter[];
}

export interface PgnFault {
  number: number;
  line: number;
  error: string;
  reason?: Reason | null;
}

/** The answer to making a study, or to adding chapters. */
export interface GrownStudy extends Study {
  added: string[];
  skipped: PgnFault[];
  warnings: PgnFault[];
  guessed_encoding: boolean;
}
