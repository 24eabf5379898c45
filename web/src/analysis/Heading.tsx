/** Which game is on the board, and how it stands. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { checksLeft, colorName, turnOf } from "../chess/fen";
import type { PositionReport } from "../chess/types";
import { variantTitle } from "../chess/variants";
import { reasonWords } from "../game/words";
import { classes } from "../ui/forms";
import { report } from "../ui/messages";
import { capital, count } from "../ui/words";
import type { Current } from "./notebook/current";
import { openGameOf } from "./notebook/open";
import { playersOf } from "./notebook/notebook";
import { nodeAt, tag } from "./notebook/tree";

function standing(fen: string, known?: PositionReport): string {
  if (!known || known.status === "active") return `${colorName(turnOf(fen))} to move`;
  return `${reasonWords(known.status)}: ${known.winner ? `${capital(known.winner)} wins` : "a draw"}`;
}

const checksToWin = (fen: string) =>
  (["w", "b"] as const).map((color) => {
    const left = checksLeft(fen, color);
    return left && `${colorName(color)} needs ${count(left, "check")}`;
  });

function GameChoice({ now: { notebook, game } }: { now: Current }) {
  const names = notebook.games.map(
    ({ label = "", error, tree }, index) =>
      `${index + 1}. ${label}${error ? " (faulty)" : tree ? " (edited)" : ""}`,
  );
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
    <select ref={select} aria-label="Game in this file" onChange={choose}>
      {options}
    </select>
  );
}

export function Heading({ now, known }: { now: Current; known?: PositionReport }) {
  const { notebook, tree, at } = now;
  const { fen } = nodeAt(tree, at);
  const several = notebook.games.length > 1;
  const details = [
    standing(fen, known),
    ...checksToWin(fen),
    tree.variant !== "standard" && variantTitle(tree.variant),
    tag(tree, "Result"),
    !several && tag(tree, "Event"),
  ];
  return (
    <div class="heading">
      <h1 class={classes(several && "unseen")}>{playersOf(tree) ?? "Analysis board"}</h1>
      {several && <GameChoice now={now} />}
      <p class="muted small">{details.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
