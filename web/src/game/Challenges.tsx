/** Challenges as they come, on any screen, and how one ended without a game. */
import { useEffect, useState } from "preact/hooks";
import { get, post } from "../net/api";
import { link, onMessage } from "../net/socket";
import type { Game, GameEvent } from "../net/types";
import { IconButton } from "../ui/Icon";
import { announce, Problem, report } from "../ui/messages";
import { navigate, path } from "../ui/router";
import { play } from "../ui/sound";
import { useStore } from "../ui/store";
import { describe } from "./kinds";
import type { Table } from "./session";

const challenger = (game: Game) => `${game.creator.name ?? "Someone"} challenges you`;

/** Standing invitations come again with each connection. */
function useChallenges() {
  const [games, setGames] = useState<Game[]>([]);
  const [settled] = useState(() => new Set<string>());
  const drop = (id: string) => {
    settled.add(id);
    setGames((before) => before.filter((game) => game.id !== id));
  };
  useEffect(() => {
    const add = (game: Game) => {
      // A rematch is offered where the last game ended.
      if (game.status !== "waiting" || game.rematch_of || settled.has(game.id)) return;
      setGames((before) => [...before.filter(({ id }) => id !== game.id), game]);
      announce(`${challenger(game)}.`);
      play("notice");
    };
    const stops = [
      link.subscribe(() => setGames([])),
      onMessage(({ type, game_id: id }) => {
        if (!id) return;
        if (type === "invited") get<Game>(`/games/${id}`).then(add, () => undefined);
        if (type !== "game_started" && type !== "game_over") return;
        settled.add(id);
        setGames((before) => before.filter((game) => game.id !== id));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [settled]);
  return { games, drop };
}

export function Challenges() {
  const at = useStore(path);
  const { games, drop } = useChallenges();
  const game = games.find(({ id }) => at !== `/g/${id}`);
  if (!game) return null;
  const answer = (route: string) => {
    drop(game.id);
    return post(`/games/${game.id}/${route}`);
  };
  const accept = () => void answer("join").then(() => navigate(`/g/${game.id}`), report);
  return (
    <section class="card challenge stack" aria-label="Challenge" key={game.id}>
      <div class="row">
        <span class="what">
          <bdi>{challenger(game)}</bdi>
          <span class="muted small">{describe(game)}</span>
        </span>
        <IconButton icon="close" label="Answer later" onClick={() => drop(game.id)} />
      </div>
      <div class="row even">
        <button class="primary" onClick={accept}>
          Accept
        </button>
        <button onClick={() => void answer("cancel").catch(report)}>Decline</button>
      </div>
    </section>
  );
}

/** The reasons that bots give. */
const REFUSALS: Record<string, string | undefined> = {
  later: "Ask again later.",
  tooFast: "Try a slower clock.",
  tooSlow: "Try a faster clock.",
  timeControl: "Try another clock.",
  rated: "It plays only rated games, and there are none here.",
  standard: "Try standard chess.",
  variant: "Try another variant.",
  noBot: "It does not play bots.",
  onlyBot: "It plays only bots.",
};

export function CalledOff({ table: { game, events } }: { table: Table }) {
  const abort: (GameEvent & { player?: string; reason?: string }) | undefined = events.find(
    ({ type }) => type === "abort",
  );
  const guest = game.invited.find((one) => one && one.id === abort?.player);
  if (guest) {
    return (
      <Problem title="Challenge declined">
        <bdi>{guest.name ?? "Your opponent"}</bdi> declined. {REFUSALS[abort?.reason ?? ""]}
      </Problem>
    );
  }
  return (
    <Problem title="Game called off">
      {abort?.reason === "expired"
        ? "Nobody took it up in time."
        : "It was cancelled before it began."}
    </Problem>
  );
}
