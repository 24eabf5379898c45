/** Which game is on the board, and how it stands. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { checksLeft, turnOf } from "../chess/fen";
import { OpeningName } from "../chess/Opening";
import type { PositionReport } from "../chess/types";
import { variantTitle } from "../chess/variants";
import { reasonWords } from "../game/words";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { report } from "../ui/messages";
import { questionOf } from "./analyst/question";
import type { Current } from "./notebook/current";
import { openGameOf } from "./notebook/open";
import { playersOf } from "./notebook/notebook";
import { nodeAt, pathTo, tagsIn } from "./notebook/tree";

function standing(fen: string, known?: PositionReport): string {
  if (!known || known.status === "active") return t("analysis-to-move", { color: turnOf(fen) });
  const winner = known.winner?.charAt(0) ?? "none";
  return t("analysis-ended", { reason: reasonWords(known.status), winner });
}

const checksToWin = (fen: string) =>
  (["w", "b"] as const).map((color) => {
    const left = checksLeft(fen, color);
    return left && t("analysis-checks-needed", { color, count: left });
  });

function GameChoice({ now: { notebook, game } }: { now: Current }) {
  const names = notebook.games.map(({ label, error, tree }, index) => {
    const name = `${index + 1}. ${label ?? ""}`;
    if (error) return t("analysis-game-faulty", { name });
    return tree ? t("analysis-game-edited", { name }) : name;
  });
  const options = useMemo(
    () => names.map((name, index) => <option key={index}>{name}</option>),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a thousand names outlast each key
    [names.join()],
  );
  const choose = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    openGameOf(notebook, list.selectedIndex).catch((fault: unknown) => {
      list.selectedIndex = game;
      report(fault);
    });
  };
  const select = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (select.current) select.current.selectedIndex = game;
  }, [game, notebook.id]);
  return (
    <select ref={select} aria-label={t("analysis-game-choice")} onChange={choose}>
      {options}
    </select>
  );
}

export function Heading({ now, known }: { now: Current; known?: PositionReport }) {
  const { notebook, tree, at } = now;
  const { fen } = nodeAt(tree, at);
  const several = notebook.games.length > 1;
  const players = playersOf(tree);
  const details = [
    standing(fen, known),
    ...checksToWin(fen),
    tree.variant !== "standard" && variantTitle(tree.variant),
    (!now.chapter || players) && tagsIn(tree).Result,
    !several && !now.chapter && tagsIn(tree).Event,
  ];
  return (
    <div class="heading">
      {now.chapter ? (
        players && <h2>{players}</h2>
      ) : (
        <h1 class={classes(several && "unseen")}>{players ?? t("analysis-title")}</h1>
      )}
      {several && <GameChoice now={now} />}
      <p class="muted small">{details.filter(Boolean).join(" · ")}</p>
      <OpeningName {...questionOf(tree, pathTo(tree, at))} />
    </div>
  );
}
