/** What the projector can show of a tournament. */
import { t } from "../../i18n/messages";
import { classes } from "../../ui/forms";
import type { Pairing, Result, Tournament } from "../types";
import { byName, nameOf, namesIn, numbersBoards, pointsText, sidesOf } from "../words";
import type { Listing, Shape } from "./Pages";
import { pairingsTitle, type Place, placesIn } from "./places";
import { WallBoard } from "./WallBoard";

const line = (width: number): Shape => ({ width, height: 1.75, least: 1 / 42, most: 1 / 18 });
const BOARD: Shape = { width: 8.6, height: 11.4, least: 1 / 80, most: 1 / 20, tiles: true };

/** A result as White and as Black would say it. */
const OUTCOMES = {
  "1-0": ["won", "lost"],
  "1/2-1/2": ["drew", "drew"],
  "0-1": ["lost", "won"],
  "+/-": ["won", "absent"],
  "-/+": ["absent", "won"],
  "-/-": ["absent", "absent"],
} as const satisfies Record<Result, unknown>;

/** A name keeps to the page's side of its column, whichever way it is written. */
const Who = ({ name }: { name: string }) => (
  <span class="who-is">
    <bdi>{name}</bdi>
  </span>
);

function listing<T>(rows: T[], item: (row: T) => ReturnType<Listing["item"]>) {
  return { count: rows.length, item: (index: number) => item(rows[index] as T) };
}

export const entrants = (tournament: Tournament): Listing => ({
  title: t("host-players"),
  empty: t("tournament-nobody-entered"),
  shape: line(11),
  ...listing(
    tournament.entrants.filter(({ withdrawn }) => !withdrawn).sort(byName()),
    (entrant) => (
      <li key={entrant.number}>
        <Who name={nameOf(entrant)} />
      </li>
    ),
  ),
});

export function pairings(tournament: Tournament): Listing {
  const [named, sides] = [namesIn(tournament), sidesOf(tournament)];
  const where = ({ real, board }: Pairing) =>
    real
      ? numbersBoards(tournament)
        ? t("projector-board-number", { board })
        : t("tournament-board")
      : t("tournament-screen");
  const row = ({ number, name, game, note }: Place) => (
    <li key={number}>
      <Who name={name} />
      {game ? (
        <span class="seating">
          <span class={classes("plays", game.side ? "second" : "first")}>{sides[game.side]}</span>
          <span class="sits-at">{where(game.pairing)}</span>
          <span class="against">
            <bdi>{named(game.opponent)}</bdi>
          </span>
          {game.pairing.result && (
            <span>{t(`projector-outcome-${OUTCOMES[game.pairing.result][game.side]}`)}</span>
          )}
        </span>
      ) : (
        <span class="seating">{note}</span>
      )}
    </li>
  );
  return {
    title: pairingsTitle(tournament),
    empty: t("tournament-nobody-paired"),
    shape: line(28),
    ...listing(placesIn(tournament, tournament.pairings), row),
  };
}

export const standings = (tournament: Tournament): Listing => ({
  title: tournament.status === "over" ? t("tournament-final-standings") : t("tournament-standings"),
  empty: t("tournament-nobody-entered"),
  shape: line(14),
  ...listing(tournament.standings, (row) => (
    <li key={row.number}>
      <span class="rank">{row.rank}</span>
      <Who name={nameOf(row)} />
      <strong>{pointsText(row.points)}</strong>
    </li>
  )),
});

export function boards(tournament: Tournament): Listing {
  const named = namesIn(tournament);
  const games = tournament.pairings.flatMap((pairing) => {
    const { game_id: id, white, black, real } = pairing;
    return id && black && !real ? [{ id, pairing, white, black }] : [];
  });
  return {
    title: t("projector-live-boards"),
    empty: t("projector-no-live-boards"),
    shape: BOARD,
    ...listing(games, ({ id, pairing, white, black }) => (
      <WallBoard key={id} gameId={id} pairing={pairing} names={[named(white), named(black)]} />
    )),
  };
}

/** What the room needs now: where to sit while a real board is unfinished, and the games that are
 * on screens. Between rounds that is nothing. */
export function inPlay(tournament: Tournament): Listing[] {
  if (tournament.draft) return [];
  const open = tournament.pairings.filter(({ black, result }) => black !== null && !result);
  return [
    ...(open.some(({ playing }) => !playing) ? [pairings(tournament)] : []),
    ...(open.some(({ playing }) => playing) ? [boards(tournament)] : []),
  ];
}
