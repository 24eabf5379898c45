/** The end of a game in words, and the rematch. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { get, post } from "../net/api";
import type { Game } from "../net/types";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { announce, Fault } from "../ui/messages";
import { Link, navigate } from "../ui/router";
import { seatsOf, type Table } from "./session";
import { ending, headline } from "./words";

function Rematch({ table: { game, mine } }: { table: Table }) {
  const { error, run } = useTask();
  const [found, setFound] = useState<Game>();
  const asking = useRef(false);
  useEffect(() => {
    if (game.rematch) get<Game>(`/games/${game.rematch}`).then(setFound, () => undefined);
  }, [game.rematch]);
  const next = found?.id === game.rematch && !asking.current ? found : undefined;
  const offered = next?.status === "waiting" && mine.length > 0 && seatsOf(next).length === 0;
  useEffect(() => {
    if (offered) announce("You are offered a rematch.");
  }, [offered]);
  const ask = () =>
    run(async () => {
      asking.current = true;
      const made = await post<Game>(`/games/${game.id}/rematch`).finally(() => {
        asking.current = false;
      });
      navigate(`/g/${made.id}`);
    });

  if (next && !offered) {
    return (
      <Link to={`/g/${next.id}`} class="button">
        Go to the rematch
      </Link>
    );
  }
  if (mine.length === 0) return null;
  return (
    <>
      {offered ? (
        <Question
          text={`${next.creator.name ?? "Someone"} offers a rematch`}
          onYes={ask}
          onNo={() => run(() => post(`/games/${next.id}/cancel`))}
        />
      ) : (
        <Button class="primary" icon="again" label="Rematch" onClick={ask} />
      )}
      <Fault>{error}</Fault>
    </>
  );
}

interface QuestionProps {
  text: string;
  onYes: () => void;
  onNo: () => void;
}

export function Question({ text, onYes, onNo }: QuestionProps) {
  return (
    <div class="question" role="group" aria-label={text}>
      <p>{text}</p>
      <div class="row even">
        <button class="primary" onClick={onYes}>
          Accept
        </button>
        <button onClick={onNo}>Decline</button>
      </div>
    </div>
  );
}

interface Props {
  table: Table;
  /** Replaces the usual words for how it ended. */
  how?: string;
  children?: ComponentChildren;
}

export function Result({ table, how, children }: Props) {
  const { game, events } = table;
  const leaver = events.filter(({ type }) => type === "resign" || type === "timeout").at(-1);
  const [who, why] = [headline(game), how ?? ending(game, leaver?.seat)];
  useEffect(() => announce(`${who}. ${why}.`), [who, why]);
  return (
    <section class="result stack" aria-label="Result">
      <div>
        <h2>{who}</h2>
        <p class="muted">{why}</p>
      </div>
      <Rematch table={table} />
      {children}
    </section>
  );
}
