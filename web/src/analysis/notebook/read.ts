/** From PGN and FEN to games and trees. The server does the reading. */
import type { PositionReport } from "../../chess/types";
import { t } from "../../i18n/messages";
import { post } from "../../net/api";
import { server } from "../../net/socket";
import type { Reason } from "../../ui/words";
import { type Notebook, type NotebookGame, versus } from "./notebook";
import { type Flat, fromFlat, fromPosition, tagsIn, withResult } from "./tree";

/** For the moment before the server has said how large a request may be. */
const USUAL_BODY = 128 << 10;

interface Listed {
  white: string | null;
  black: string | null;
  event: string | null;
  result?: string;
  pgn?: string;
  error?: string;
  reason?: Reason;
}

export const readPosition = async (variant: string, fen?: string) =>
  fromPosition(await post<PositionReport>("/chess/position", { variant, fen }));

export async function readTree(pgn: string) {
  const read = await post<Flat & { result: string }>("/chess/pgn/read", { pgn });
  const untagged = read.result !== "*" && !tagsIn(read).Result;
  return fromFlat(untagged ? { ...read, tags: withResult(read.tags, read.result) } : read);
}

/** As much of the text as one request can carry, cut after a word. */
function firstPart(text: string): string {
  const room = (server.value?.limits.body ?? USUAL_BODY) - 100;
  let part = text;
  for (let length = room, size; ; length = Math.floor((part.length * room) / size)) {
    if (part.length > length) {
      const gap = Math.max(part.lastIndexOf(" ", length), part.lastIndexOf("\n", length));
      part = part.slice(0, Math.max(0, gap));
    }
    size = new Blob([JSON.stringify(part)]).size;
    if (size <= room) return part;
  }
}

function gameOf({ white, black, event, result, pgn, error, reason }: Listed): NotebookGame {
  const name = versus(white, black) ?? (event === "?" ? null : event) ?? t("analysis-unnamed-game");
  return { label: result && result !== "*" ? `${name}, ${result}` : name, pgn, error, reason };
}

/** The games of a file or, if it is long, its first games. */
export async function readGames(text: string): Promise<Pick<Notebook, "games" | "partial">> {
  const pgn = firstPart(text);
  const { games, more } = await post<{ games: Listed[]; more: boolean }>("/chess/pgn/split", {
    pgn,
  });
  const cut = pgn.length < text.trimEnd().length;
  // The last may have lost its end.
  if (cut && !more) games.pop();
  if (games.length === 0) throw new Error(t(cut ? "analysis-too-long" : "analysis-not-pgn"));
  return { games: games.map(gameOf), partial: cut || more };
}
