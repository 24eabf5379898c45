/** One tournament, for its managers, its players and those who watch. */
import { useEffect, useState } from "preact/hooks";
import { listed } from "../../i18n/formats";
import { rich, t } from "../../i18n/messages";
import { Choice } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { inQuery, useTitle } from "../../ui/router";
import { Files } from "../display/Files";
import { Administration } from "../manage/Administration";
import { NextStep } from "../manage/NextStep";
import { Register } from "../manage/Register";
import { Leave, YourPart } from "../play/YourPart";
import { useSearch } from "../search";
import { Standings } from "../Standings";
import type { Brief, Tournament } from "../types";
import { Unopened } from "../Unopened";
import { useLive } from "../useTournament";
import { describeTournament, nameOf, progress, tiebreakCodes, tiebreakWords } from "../words";
import { Boards } from "./Boards";

/** Past this many entrants, a player's screen reads all of a tournament only when asked to. */
const SMALL_EVENT = 60;
const MOST_WINNERS_NAMED = 3;

const TABS = {
  boards: "tournament-boards",
  players: "host-players",
  standings: "tournament-standings",
  more: "tournament-more",
} as const;
type Tab = keyof typeof TABS;

const isWhole = (tournament: Brief): tournament is Tournament => "entrants" in tournament;

function usualTab({ can_manage, status, draft }: Brief): Tab {
  if (!can_manage || status === "over") return "standings";
  return status === "waiting" && !draft ? "players" : "boards";
}

/** The tab is kept in the address, so that a reload and Back return to it. */
const tabInAddress = () => inQuery("tab");

function Winners({ tournament: { status, standings, unfinished } }: { tournament: Brief }) {
  const names = standings.filter(({ rank }) => rank === 1).map(nameOf);
  if (status !== "over" || unfinished > 0 || !names[0] || names.length > MOST_WINNERS_NAMED)
    return null;
  return (
    <p class="winners">
      {names[1]
        ? rich("tournament-winners", { names: <bdi>{listed(names)}</bdi> })
        : rich("tournament-winner", { name: <bdi>{names[0]}</bdi> })}
    </p>
  );
}

function Table({ tournament, onAll }: { tournament: Brief; onAll: () => void }) {
  const { standings, size, status } = tournament;
  const { found, field } = useSearch(standings, (row) => [nameOf(row)]);
  const begun = status !== "waiting";
  const codes = begun ? tiebreakCodes(tournament) : [];
  if (standings.length === 0) return <p class="empty">{t("tournament-nobody-entered")}</p>;
  return (
    <>
      {field}
      {begun ? (
        <div class="card ranking">
          <Standings tournament={tournament} rows={found} />
        </div>
      ) : (
        <ul class="seats" aria-label={t("host-players")}>
          {found.map((row) => (
            <li key={row.number}>
              <Icon name="person" />
              <bdi>{nameOf(row)}</bdi>
            </li>
          ))}
        </ul>
      )}
      {!isWhole(tournament) && standings.length < size && (
        <button class="quiet" onClick={onAll}>
          {t("tournament-show-everyone")}
        </button>
      )}
      {codes.length > 0 && (
        <details>
          <summary>{t("tournament-how-ties")}</summary>
          <ol class="tiebreaks muted small">
            {codes.map((code) => (
              <li key={code}>
                <b>{code}</b> {tiebreakWords(code)}
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

interface Props {
  tournament: Brief;
  fault: unknown;
  onAll: () => void;
}

function Screen({ tournament, fault, onAll }: Props) {
  const { name, can_manage } = tournament;

  const tabs: Tab[] = can_manage
    ? ["boards", "players", "standings", "more"]
    : ["standings", "boards", "more"];
  const [tab, setTab] = useState(
    () => tabs.find((one) => one === tabInAddress()) ?? usualTab(tournament),
  );
  const whole = isWhole(tournament) ? tournament : undefined;
  const choose = (wanted: Tab) => {
    history.replaceState(history.state, "", `?tab=${wanted}`);
    setTab(wanted);
    if (wanted !== "standings") onAll();
  };
  useTitle(name);
  return (
    <div class="tournament stack">
      <div>
        <div class="row wrap spread">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <span class="tag">{progress(tournament)}</span>
        </div>
        <p class="muted small">{describeTournament(tournament)}</p>
      </div>
      {!!fault && (
        <p class="note" role="status">
          {t("tournament-out-of-date")}
        </p>
      )}
      <Winners tournament={tournament} />
      <YourPart tournament={tournament} />
      {can_manage && whole && <NextStep tournament={whole} onDone={() => choose("boards")} />}
      <div class="bare-label">
        <Choice
          label={t("projector-show")}
          options={tabs.map((one) => [one, t(TABS[one])] as const)}
          value={tab}
          onChange={choose}
        />
      </div>
      {tab === "standings" && <Table tournament={tournament} onAll={onAll} />}
      {tab !== "standings" && !whole && <p class="muted">{t("looking")}</p>}
      {tab === "boards" && whole && <Boards tournament={whole} />}
      {tab === "players" && whole && can_manage && <Register tournament={whole} />}
      {tab === "more" && <Files tournament={tournament} />}
      {tab === "more" && whole && can_manage && <Administration tournament={whole} />}
      {!can_manage && <Leave tournament={tournament} />}
    </div>
  );
}

export function TournamentPage({ id }: { id: string }) {
  const [all, setAll] = useState(() => (tabInAddress() ?? "standings") !== "standings");
  const { value, fault } = useLive<Brief>(id, `/tournaments/${id}${all ? "" : "?brief=true"}`);
  const affordable = !!value && (value.can_manage || value.size <= SMALL_EVENT);
  useEffect(() => {
    if (affordable) setAll(true);
  }, [affordable]);
  if (value) return <Screen tournament={value} fault={fault} onAll={() => setAll(true)} />;
  return <Unopened fault={fault} />;
}
