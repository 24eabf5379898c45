/** Moving about the board, with the sounds and announcements that go with it. */
import { announceMove } from "../../chess/announceMove";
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
  announce(spoken(after.last_move?.san ?? "", after.status));
  return after;
}

export function visit(id: number) {
  goTo(id);
  const tree = current.value?.tree;
  const node = tree?.nodes[id];
  if (tree && node?.san) announceMove(tree.variant, node.san, node.fen);
  else announce(t("analysis-start"));
}
