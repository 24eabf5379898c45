/** The end of a game in words, and the rematch. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { announce } from "../ui/messages";
import { Rematch } from "./Rematch";
import type { Table } from "./session";
import { BackToStandings } from "./tournament";
import { ending, headline } from "./words";

interface Props {
  table: Table;
  /** Replaces the usual words for how it ended. */
  how?: string;
  children?: ComponentChildren;
}

export function Result({ table, how, children }: Props) {
  const { game, events } = table;
  const leaver = events.filter(({ type }) => ["resign", "timeout", "abort"].includes(type)).at(-1);
  const [who, why] = [headline(game), how ?? ending(game, leaver)];
  useEffect(() => announce(`${who}. ${why}.`), [who, why]);
  return (
    <section class="result stack" aria-label={t("game-result")}>
      <div>
        <h2>{who}</h2>
        <p class="muted">{why}</p>
      </div>
      {game.tournament ? (
        <BackToStandings game={game} link={game.tournament} />
      ) : (
        <Rematch table={table} />
      )}
      {children}
    </section>
  );
}
