/** Moving about the board, with the sounds and announcements that go with it. */
import { soundOf } from "../../chess/moves";
import { spoken } from "../../chess/pieces";
import { t } from "../../i18n/messages";
import { announce, clearToast, report } from "../../ui/messages";
import { play } from "../../ui/sound";
import { addMoves, current, goTo } from "./current";

/** Adds moves as `addMoves` does, with the first one's sound, or the reason why not. */
export async function playMoves(from: number, moves: string[]) {
  clearToast();
  const after = await addMoves(from, moves).catch(report);
  if (!after) return undefined;
  play(soundOf(after.last_move?.san ?? ""));
  announce(spoken(after.last_move?.san ?? ""));
  return after;
}

export function visit(id: number) {
  goTo(id);
  announce(spoken(current.value?.tree.nodes[id]?.san ?? "") || t("analysis-start"));
}
