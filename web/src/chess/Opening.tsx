/** The name of the opening. The server knows the positions, and names them in English. */
import { inEnglish, lookUp } from "../i18n/messages";
import { useAnswer } from "../net/useAnswer";
import type { Opening, PositionReport } from "./types";

/** No named line is nearly so long. */
const MOST_PLIES = 40;

/** "Grünfeld Defense: Exchange Variation" is of the family "grunfeld-defense". */
const familyOf = (name: string) =>
  name
    .replace(/:.*/, "")
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z -]/g, "")
    .replaceAll(" ", "-");

export function OpeningLine({ opening }: { opening?: Opening | null }) {
  if (!opening) return null;
  const family = inEnglish() ? undefined : lookUp(`opening-${familyOf(opening.name)}`);
  return (
    <p class="opening muted small">
      <b>{opening.eco}</b> <bdi>{family ?? opening.name}</bdi>
    </p>
  );
}

interface Props {
  variant: string;
  /** Where the line starts, and its moves in UCI or SAN. */
  fen: string;
  moves: string[];
}

/** The last position of a line that has a name. */
export function OpeningName({ variant, fen, moves }: Props) {
  const question = variant === "standard" ? { fen, moves: moves.slice(0, MOST_PLIES) } : null;
  const { value, error } = useAnswer<PositionReport>("/chess/position", question, 100);
  return <OpeningLine opening={question && !error ? value?.opening : null} />;
}
