/** A board on paper: that of a game, or the editor's or a built-in one. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Game } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { useFetched } from "../net/useFetched";
import { Choice } from "../ui/forms";
import { Fault, Problem } from "../ui/messages";
import { Printout } from "../ui/print";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";
import { boardChoices, design } from "./design";
import { rulesWords } from "./houseRules";
import { EffectSign, SnakesBoard } from "./SnakesBoard";
import type { BoardReport, Layout, SnakesView } from "./types";
import "../styles/snakes-print.css";

const EXPLAINED = ["again", "miss", "move"] as const;

function Sheet({ layout, children }: { layout: Layout; children?: ComponentChildren }) {
  const signs = EXPLAINED.flatMap((name) => {
    const effect = layout.effects.find((one) => one.name === name);
    return effect ? { name, effect } : [];
  });
  return (
    <div class="snakes-sheet">
      <h1>{t("snakes-title")}</h1>
      <SnakesBoard layout={layout} plain />
      <p>
        {t("snakes-print-rules")} {t("snakes-aim", { square: layout.size })} {children}
      </p>
      {signs.length > 0 && (
        <ul>
          {signs.map(({ name, effect }) => (
            <li key={name}>
              <svg viewBox="-30 -30 60 60" direction="ltr" aria-hidden="true">
                <EffectSign effect={effect} />
              </svg>
              {t(`snakes-key-${name}`)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const Waiting = () => <p class="loading">{t("loading")}</p>;

function OfGame({ id }: { id: string }) {
  const { value: game, fault } = useFetched<Game<SnakesView>>(`/games/${id}`);
  if (fault) return <Problem title={t("game-unopened")}>{explain(fault)}</Problem>;
  if (!game) return <Waiting />;
  if (game.game !== "snakes")
    return <Problem title={t("page-missing")}>{t("page-missing-advice")}</Problem>;
  return (
    <Printout title={t("snakes-title")} tools={<Link to={`/g/${id}`}>{t("back")}</Link>}>
      <Sheet layout={game.state.board}>{rulesWords(game.state)}</Sheet>
    </Printout>
  );
}

function Chosen() {
  const own = useStore(design);
  const [board, setBoard] = useState(own ? "own" : "classic");
  const question = board === "own" ? null : { board };
  const { value, fresh, error } = useAnswer<BoardReport>("/snakes/odds", question);
  const layout = question ? fresh && !error && value?.board : own;
  const tools = (
    <>
      <Link to="/editor">{t("back")}</Link>
      <Choice
        label={t("snakes-board")}
        options={boardChoices(own)}
        value={board}
        onChange={setBoard}
      />
    </>
  );
  return (
    <Printout title={t("snakes-title")} tools={tools}>
      <Fault>{error}</Fault>
      {layout ? <Sheet layout={layout} /> : !error && <Waiting />}
    </Printout>
  );
}

export function PrintedBoard({ gameId }: { gameId?: string }) {
  return gameId ? <OfGame id={gameId} /> : <Chosen />;
}
