/** Lists of tournaments: the player's own on the home screen, and anyone's on their page. */
import { useState } from "preact/hooks";
import { Reading } from "../../host/parts";
import { date } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { useOrganises } from "../../net/me";
import { player } from "../../net/players";
import { serverNow } from "../../net/socket";
import { useFetched } from "../../net/useFetched";
import { classes } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/router";
import { useStore } from "../../ui/store";
import { YourNews } from "../play/YourPart";
import type { Brief, Summary } from "../types";
import { useLive } from "../useTournament";
import { describeTournament, progress, takesEntries } from "../words";

const PAGE = 30;
const ON_HOME_SCREEN = 5;
const ON_PLAYERS_PAGE = 5;
const FOLLOWED_AT_HOME = 2;
/** An older tournament may last for weeks, and must not keep a shared device signed in. */
const SITTING = 6 * 60 * 60_000;

interface Page {
  tournaments: Summary[];
  next: string | null;
}

function Rows({ tournaments }: { tournaments: Summary[] }) {
  if (tournaments.length === 0) return null;
  return (
    <ul class="card rows">
      {tournaments.map((one) => {
        const invites = one.open && !one.entered && !one.can_manage && takesEntries(one);
        const day = date(one.created_at);
        return (
          <li key={one.id}>
            <Link to={`/t/${one.id}`}>
              <span class="what">
                <bdi>{one.name}</bdi>
                <span class="muted small">
                  {describeTournament(one)} · {day}
                </span>
              </span>
              <span class={classes("tag", invites && "urgent")}>
                {invites
                  ? t("home-join")
                  : one.rank
                    ? t("tournament-place", { rank: one.rank, size: one.size })
                    : progress(one)}
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

const ShowMore = ({ onClick }: { onClick: () => void }) => (
  <button class="quiet" onClick={onClick}>
    {t("show-more")}
  </button>
);

/** A page of a list, and under it the next one once that is asked for. */
export function Pages({ query, empty, cursor }: { query: string; empty: string; cursor?: string }) {
  const from = cursor ? `&cursor=${encodeURIComponent(cursor)}` : "";
  const list = useLive<Page>(null, `/tournaments?${query}&limit=${PAGE}${from}`);
  const [more, setMore] = useState(false);
  const { tournaments, next } = list.value ?? {};
  return (
    <>
      <Reading of={list} />
      <Rows tournaments={tournaments ?? []} />
      {tournaments?.length === 0 && !next && !cursor && <p class="empty">{empty}</p>}
      {next && more && <Pages query={query} empty={empty} cursor={next} />}
      {next && !more && <ShowMore onClick={() => setMore(true)} />}
    </>
  );
}

export const NewLink = () => (
  <Link to="/tournaments/new" class="button primary">
    <Icon name="plus" />
    {t("host-new-tournament")}
  </Link>
);

/** Those that a player has entered. Only someone who is signed in can ask. */
export function PlayerTournaments({ id }: { id: string }) {
  const query = `player=${id}`;
  const list = useFetched<Page>(
    useStore(player) && `/tournaments?${query}&limit=${ON_PLAYERS_PAGE}`,
  );
  const [more, setMore] = useState(false);
  const { tournaments = [], next } = list.value ?? {};
  if (tournaments.length === 0 && !next && !list.fault) return null;
  return (
    <section class="games" aria-label={t("header-tournaments")}>
      <h2 class="caption">{t("header-tournaments")}</h2>
      <Reading of={list} />
      <Rows tournaments={tournaments} />
      {next && more && <Pages query={query} empty="" cursor={next} />}
      {next && !more && <ShowMore onClick={() => setMore(true)} />}
    </section>
  );
}

function Entered({ summary }: { summary: Summary }) {
  const { id, name } = summary;
  const { value } = useLive<Brief>(id, `/tournaments/${id}?brief=true`);
  if (!value?.me) return <Rows tournaments={[summary]} />;
  return (
    <div class="card your-part stack">
      <div class="row spread">
        <Link to={`/t/${id}`} class="what">
          <bdi>{name}</bdi>
        </Link>
        <span class="tag">{progress(value)}</span>
      </div>
      <YourNews
        tournament={value}
        me={value.me}
        waiting={serverNow() - value.created_at < SITTING}
      />
    </div>
  );
}

/** For someone who is signed in. */
export function HomeTournaments() {
  const organises = useOrganises();
  const { value } = useLive<Page>(null, `/tournaments?status=unfinished&limit=${PAGE}`);
  const all = value?.tournaments ?? [];
  const own = all.filter(({ entered }) => entered).slice(0, FOLLOWED_AT_HOME);
  const others = all.filter((one) => !own.includes(one)).slice(0, ON_HOME_SCREEN - own.length);
  if (all.length === 0 && !organises) return null;
  return (
    <section class="games" aria-label={t("header-tournaments")}>
      <h2 class="caption">{t("header-tournaments")}</h2>
      {own.map((one) => (
        <Entered key={one.id} summary={one} />
      ))}
      <Rows tournaments={others} />
      <div class="row wrap">
        {organises && <NewLink />}
        <Link to="/tournaments" class="button quiet">
          {t("tournament-all")}
        </Link>
      </div>
    </section>
  );
}
