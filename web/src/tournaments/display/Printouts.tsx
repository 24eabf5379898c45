/** A tournament's pairings, standings and crosstable, for paper. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/messages";
import { Choice, Select } from "../../ui/forms";
import { Fault, Problem } from "../../ui/messages";
import { Printout } from "../../ui/print";
import { Link } from "../../ui/router";
import { explain } from "../../ui/words";
import { Standings } from "../Standings";
import type { Crosstable, Round, Tournament } from "../types";
import { Unopened } from "../Unopened";
import { useLive, useTournament } from "../useTournament";
import { describeTournament, tiebreakCodes, tiebreakWords } from "../words";
import { CrosstableSheet } from "./CrosstableSheet";
import { ByBoard, ByName } from "./PairingSheets";
import { pairingsTitle } from "./places";

interface SheetProps {
  tournament: Tournament;
  heading: string;
  /** Why what is shown may be missing or out of date. */
  fault?: unknown;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

function Sheet({ tournament, heading, fault, tools, children }: SheetProps) {
  const around = (
    <div class="row wrap end sheet-tools">
      <Link to={`/t/${tournament.id}`} class="button">
        {t("printout-back")}
      </Link>
      {tools}
      <Fault>{fault ? explain(fault) : undefined}</Fault>
    </div>
  );
  return (
    <Printout title={t("printout-title", { tournament: tournament.name, heading })} tools={around}>
      <div class="event-sheet">
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <p class="muted">{describeTournament(tournament)}</p>
        <h2>{heading}</h2>
        {children}
      </div>
    </Printout>
  );
}

type Props = Pick<SheetProps, "tournament" | "fault">;

const Loading = () => <p class="muted">{t("loading")}</p>;

const orders = () =>
  [
    ["board", t("printout-by-board")],
    ["name", t("printout-by-name")],
  ] as const;

/** An arena's rounds are only whoever was free, so it prints the games that are on. */
function PairingsPrintout({ tournament, fault }: Props) {
  const { id, system, draft } = tournament;
  const latest = system === "arena" ? 0 : tournament.round + Number(draft);
  const [asked, setAsked] = useState(Number(new URLSearchParams(location.search).get("round")));
  const [order, setOrder] = useState<"board" | "name">(system === "arena" ? "name" : "board");
  const earlier = Number.isInteger(asked) && asked > 0 && asked < latest;
  const round = useLive<Round>(id, earlier ? `/tournaments/${id}/rounds/${asked}` : null);
  const pairings = earlier ? round.value?.pairings : tournament.pairings;
  const rounds = Array.from({ length: latest }, (_, at) => [at + 1, String(at + 1)] as const);
  const Table = order === "board" ? ByBoard : ByName;
  const heading = pairingsTitle(earlier ? { system, round: asked, draft: false } : tournament);
  const tools = latest > 0 && (
    <>
      <Select
        label={t("tournament-round")}
        value={earlier ? asked : latest}
        options={rounds}
        onChange={setAsked}
      />
      <Choice label={t("printout-order")} value={order} options={orders()} onChange={setOrder} />
    </>
  );
  return (
    <Sheet tournament={tournament} heading={heading} fault={fault ?? round.fault} tools={tools}>
      {!pairings && <Loading />}
      {pairings?.length === 0 && <p>{t("tournament-nobody-paired")}</p>}
      {!!pairings?.length && <Table tournament={tournament} pairings={pairings} />}
    </Sheet>
  );
}

function standingsHeading({ status, system, round, unfinished }: Tournament) {
  if (status === "over" && unfinished === 0) return t("tournament-final-standings");
  if (round === 0 || system === "arena") return t("tournament-standings");
  return unfinished > 0
    ? t("printout-standings-during", { round })
    : t("printout-standings-after", { round });
}

const TiebreakKey = ({ tournament }: Props) => (
  <dl class="key">
    {tiebreakCodes(tournament)
      .filter(tiebreakWords)
      .map((code) => (
        <div key={code}>
          <dt>{code}</dt>
          <dd>{tiebreakWords(code)}</dd>
        </div>
      ))}
  </dl>
);

const StandingsPrintout = ({ tournament, fault }: Props) => (
  <Sheet tournament={tournament} heading={standingsHeading(tournament)} fault={fault}>
    <Standings tournament={{ ...tournament, me: null }} />
    <TiebreakKey tournament={tournament} />
  </Sheet>
);

function CrosstablePrintout({ tournament, fault }: Props) {
  const table = useLive<Crosstable>(tournament.id, `/tournaments/${tournament.id}/crosstable`);
  return (
    <Sheet tournament={tournament} heading={t("printout-crosstable")} fault={fault ?? table.fault}>
      {table.value ? <CrosstableSheet tournament={tournament} table={table.value} /> : <Loading />}
      <TiebreakKey tournament={tournament} />
    </Sheet>
  );
}

const PRINTOUTS = new Map([
  ["pairings", PairingsPrintout],
  ["standings", StandingsPrintout],
  ["crosstable", CrosstablePrintout],
]);

export function TournamentPrintout({ id, what }: { id: string; what: string }) {
  const { value, fault } = useTournament(id);
  const Chosen = PRINTOUTS.get(what);
  if (!Chosen) return <Problem title={t("page-missing")}>{t("page-missing-advice")}</Problem>;
  return value ? <Chosen tournament={value} fault={fault} /> : <Unopened fault={fault} />;
}
