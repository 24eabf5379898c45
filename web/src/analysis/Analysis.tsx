/** The analysis board's addresses: what each opens, and what shows until it has. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { useOverdue } from "../net/useAnswer";
import { readLink } from "../positions/links";
import { Link, navigate, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";
import { current } from "./notebook/current";
import { openPosition, openServerGame, reopen, USUAL_START } from "./notebook/open";
import { NotebookBoard } from "./NotebookBoard";

/** Opens the address's position, and drops it from there, so that a reload keeps any edits. */
async function openLinked() {
  await openPosition(readLink(location.search));
  if (location.pathname === "/analysis") history.replaceState(null, "", "/analysis");
}

function Opener({ gameId }: { gameId?: string }) {
  const now = useStore(current);
  const linked = !gameId && /[?&](fen|variant|shapes|color)=/.test(location.search);
  const [opened, setOpened] = useState(!gameId && !linked && !!now && !now.chapter);
  const [error, setError] = useState<string>();
  const slow = useOverdue(!(opened && now) && !error);
  const settle = (opening: Promise<void>) => {
    setError(undefined);
    opening.then(
      () => setOpened(true),
      (fault: unknown) => setError(explain(fault)),
    );
  };
  const load = () => settle(gameId ? openServerGame(gameId) : linked ? openLinked() : reopen());
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the address and the player are fixed
  useEffect(() => (opened ? undefined : load()), []);
  // Once something else is opened, the address no longer names the game.
  const left = opened && !!gameId && !!now && now.notebook.source?.id !== gameId;
  useLayoutEffect(() => {
    if (left) navigate("/analysis", true);
  }, [left]);

  if (opened && now) return <NotebookBoard now={now} />;
  if (!error && !slow) return <p class="loading">{t("analysis-setting-up")}</p>;
  return (
    <section class="card narrow stack">
      <h1>{t(error ? "analysis-cannot-open" : "analysis-waiting-title")}</h1>
      {error && <p class="muted">{error}</p>}
      <button onClick={load}>{t("try-again")}</button>
      {error && (
        <button onClick={() => settle(openPosition(USUAL_START))}>
          {t("analysis-fresh-board")}
        </button>
      )}
      <Link to="/" class="button">
        {t("back-to-start")}
      </Link>
    </section>
  );
}

export function Analysis({ gameId }: { gameId?: string }) {
  useTitle(t("analysis-title"));
  return <Opener key={useStore(player)?.id ?? ""} gameId={gameId} />;
}
