/** A player's ratings, tournaments and games. The search is kept in the address, so that Back and links bring it along. */
import { useState } from "preact/hooks";
import { NameField } from "../account/NameField";
import type { Rating } from "../chess/rating/types";
import { t } from "../i18n/messages";
import { text } from "../net/api";
import type { Name } from "../net/types";
import { useFetched } from "../net/useFetched";
import { PlayerRatings } from "../ratings/PlayerRatings";
import { PlayerTournaments } from "../tournaments/screens/lists";
import { download } from "../ui/files";
import { Field, Select, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, Problem } from "../ui/messages";
import { useTitle } from "../ui/router";
import { useSettled } from "../ui/time";
import { explain } from "../ui/words";
import { LiveBoards, Rows, Section } from "./rows";
import { useList } from "./useList";

const PAGE = 20;
const TYPING_PAUSE = 250;

const results = () =>
  [
    ["", t("player-any")],
    ["won", t("player-won")],
    ["lost", t("player-lost")],
    ["drawn", t("player-drawn")],
  ] as const;

/** The API's query for a search. Dates are whole days where the reader is. */
function queryFor(search: URLSearchParams): string {
  const query = new URLSearchParams({ status: "over" });
  const put = (name: string, value?: string | number | null) => {
    if (value) query.set(name, String(value));
  };
  const time = (name: string, hour: string) =>
    Math.max(1, Date.parse(`${search.get(name) ?? ""}T${hour}`));
  put("opponent", search.get("opponent")?.trim());
  put("result", search.get("result"));
  put("since", time("from", "00:00:00"));
  put("until", time("to", "23:59:59.999"));
  return query.toString();
}

type Profile = Name & { ratings?: Record<string, Rating> };

function Games({ id, name, ratings }: Profile & { name: string }) {
  const [search, setSearch] = useState(() => new URLSearchParams(location.search));
  const typed = queryFor(search);
  const query = useSettled(typed, TYPING_PAUSE, typed);
  const bind = (key: string) => ({
    value: search.get(key) ?? "",
    onChange: (value: string) => {
      const next = new URLSearchParams(search);
      if (value) next.set(key, value);
      else next.delete(key);
      history.replaceState(history.state, "", `?${next.toString()}`);
      setSearch(next);
    },
  });
  const running = useList(`/players/${id}/games?status=active`, 1);
  const finished = useList(`/players/${id}/games?${query}`, 1, PAGE);
  const { busy, error, run } = useTask();
  const save = async () => {
    const pgn = await text(`/players/${id}/pgn`);
    if (!pgn.trim()) throw new Error(t("player-no-chess"));
    download(`${name}.pgn`, pgn);
  };
  useTitle(name);
  return (
    <div class="home player">
      <div class="welcome">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Button
          icon="download"
          label={t("player-download")}
          disabled={busy}
          onClick={() => run(save)}
        />
      </div>
      <Fault>{error}</Fault>
      <PlayerRatings id={id} ratings={ratings} />
      <PlayerTournaments id={id} />
      <Section title={t("player-running")} lists={[running]}>
        <LiveBoards games={running.games ?? []} />
      </Section>
      <div class="search" role="search">
        <NameField label={t("player-opponent")} {...bind("opponent")} />
        <Select<string> label={t("game-result")} options={results()} {...bind("result")} />
        <Field label={t("player-from")} type="date" {...bind("from")} />
        <Field label={t("player-to")} type="date" {...bind("to")} />
      </div>
      <Section
        title={t("home-finished")}
        empty={query.includes("&") ? t("player-no-match") : t("player-no-games")}
        lists={[finished]}
      >
        <Rows games={finished.games ?? []} />
      </Section>
    </div>
  );
}

/** So that Back draws the page at once. */
const known = new Map<string, Profile>();

export function PlayerPage({ who }: { who: string }) {
  const { value = known.get(who), fault } = useFetched<Profile>(`/players/${who}`);
  if (fault) return <Problem title={t("player-missing")}>{explain(fault)}</Problem>;
  if (!value) return <p class="loading">{t("looking")}</p>;
  known.set(who, value);
  return <Games {...value} name={value.name ?? t("former-player")} />;
}
