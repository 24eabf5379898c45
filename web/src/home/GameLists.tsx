/** The home screen's lists: your games, the lobby and the games to watch. */
import { OnlineBots } from "../bots/OnlineBots";
import { seatsOf } from "../game/session";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { Link, useTitle } from "../ui/router";
import { calls, LiveBoards, Rows, Section } from "./rows";
import { useList } from "./useList";

const LATEST = 3;

export function OwnGames({ revision }: { revision: number }) {
  const running = useList("/me/games?status=active", revision);
  const waiting = useList("/me/games?status=waiting", revision);
  const games = [...(running.games ?? []), ...(waiting.games ?? [])];
  const live = games.filter(({ status, aside }) => status === "active" && !aside);
  useTitle(games.some(calls) ? `● ${t("game-your-turn")}` : "");
  return (
    <Section title={t("your-games")} lists={[running, waiting]}>
      <LiveBoards games={live} />
      <Rows games={games.filter((game) => !live.includes(game))} />
    </Section>
  );
}

export function OtherGames({ revision }: { revision: number }) {
  const me = player.value;
  const lobby = useList("/games?status=waiting", revision);
  const running = useList("/games?status=active", revision);
  const finished = useList(me && `/players/${me.id}/games?status=over`, revision, LATEST);
  const others = running.games?.filter((game) => seatsOf(game).length === 0);
  return (
    <>
      <div class="lists">
        <Section title={t("home-lobby")} empty={t("home-lobby-empty")} lists={[lobby]}>
          <Rows games={lobby.games ?? []} />
        </Section>
        <OnlineBots revision={revision} />
        {me && (
          <Section
            title={t("home-finished")}
            empty={t("home-finished-empty")}
            lists={[{ ...finished, more: undefined }]}
          >
            <Rows games={finished.games ?? []} />
            <Link to={`/players/${me.id}`} class="button quiet">
              {t("home-all-games")}
            </Link>
          </Section>
        )}
      </div>
      <Section
        title={t("home-watch")}
        empty={t("home-watch-empty")}
        lists={[{ ...running, games: others }]}
      >
        <LiveBoards games={others ?? []} />
      </Section>
    </>
  );
}
