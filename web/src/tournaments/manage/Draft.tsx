/** A round that is paired and has not started, in which any two players can change places. */
import { useState } from "preact/hooks";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/forms";
import { report } from "../../ui/messages";
import { BoardList } from "../BoardRow";
import { change } from "../changes";
import { useSearch } from "../search";
import type { Pairing, Tournament } from "../types";
import { namesIn } from "../words";
import { accountsOf, useCandidates } from "./candidates";

export function Draft({ tournament }: { tournament: Tournament }) {
  const { id, round, system, entrants, pairings } = tournament;
  const name = namesIn(tournament);
  const [picked, setPicked] = useState<number>();
  const [busy, setBusy] = useState(false);
  const { found, field } = useSearch(pairings, ({ white, black }) =>
    black ? [name(white), name(black)] : [name(white)],
  );
  const screenless = new Set(
    entrants.filter(({ real, player }) => real || !player).map(({ number }) => number),
  );
  const mustBeReal = ({ white, black }: Pairing) =>
    tournament.real || screenless.has(white) || screenless.has(black ?? 0);
  const { people } = useCandidates(tournament.real ? null : accountsOf(tournament));
  const away = new Set<string | null | undefined>(
    people.filter(({ online }) => !online).map((one) => one.id),
  );
  const offline = new Set(
    entrants.filter(({ player }) => away.has(player)).map(({ number }) => number),
  );
  const misses = (pairing: Pairing, entrant: number | null) =>
    !!pairing.black && !pairing.real && offline.has(entrant ?? 0);
  const missing = pairings.some((one) => misses(one, one.white) || misses(one, one.black));

  const save = (edit: (pairing: Pairing) => Partial<Pairing>) => {
    const boards = pairings.map((pairing) => {
      // A board that is real only for the sake of its players does not stay so without them.
      const chosen = pairing.real && !mustBeReal(pairing);
      const { white, black, real } = { ...pairing, real: chosen, ...edit(pairing) };
      return black ? { white, black, real } : { white };
    });
    setBusy(true);
    change(id, `/rounds/${round + 1}`, { pairings: boards })
      .catch(report)
      .finally(() => setBusy(false));
  };
  const pick = (entrant: number) => {
    setPicked(picked ? undefined : entrant);
    if (!picked || picked === entrant) return;
    const swapped = (one: number) => (one === picked ? entrant : one === entrant ? picked : one);
    save(({ white, black }) => ({ white: swapped(white), black: black && swapped(black) }));
  };
  const seat = (pairing: Pairing, entrant: number) => (
    <button
      class={classes(entrant === picked && "primary")}
      aria-pressed={entrant === picked}
      disabled={busy}
      onClick={() => pick(entrant)}
    >
      <bdi>{name(entrant)}</bdi>
      {misses(pairing, entrant) && <span class="tag">{t("host-offline")}</span>}
    </button>
  );
  const place = (pairing: Pairing) => (
    <button
      class="quiet small"
      aria-label={t(pairing.real ? "manage-real-for-board" : "manage-screen-for-board", {
        board: pairing.board,
      })}
      disabled={busy || mustBeReal(pairing)}
      onClick={() => save((one) => (one === pairing ? { real: !pairing.real } : {}))}
    >
      {pairing.real ? t("tournament-real-board") : t("tournament-screen")}
    </button>
  );
  return (
    <div class="draft stack">
      <p class="muted small">
        {system.endsWith("round-robin") ? t("manage-swap-sides") : t("manage-swap")}{" "}
        {!pairings.every((one) => !one.black || mustBeReal(one)) && t("manage-make-real")}
      </p>
      {missing && <p class="note">{t("manage-some-offline")}</p>}
      {field}
      <BoardList tournament={tournament}>
        {found.map((pairing) => (
          <li key={pairing.board} class="board-row">
            <b>{pairing.black ? pairing.board : "–"}</b>
            {seat(pairing, pairing.white)}
            {pairing.black ? (
              place(pairing)
            ) : (
              <span class="outcome muted small">{t("tournament-bye")}</span>
            )}
            {pairing.black && seat(pairing, pairing.black)}
          </li>
        ))}
      </BoardList>
    </div>
  );
}
