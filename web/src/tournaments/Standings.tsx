import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import type { Brief, Standing } from "./types";
import { nameOf, pointsText, tiebreakCodes, tiebreakWords } from "./words";

interface Props {
  tournament: Brief;
  /** All of the tournament's, unless given. */
  rows?: Standing[];
}

export function Standings({ tournament, rows = tournament.standings }: Props) {
  const codes = tiebreakCodes(tournament);
  return (
    <table class="standings" aria-label={t("tournament-standings")}>
      <thead>
        <tr>
          <th scope="col">{t("tournament-rank")}</th>
          <th scope="col">{t("person-name")}</th>
          <th scope="col">{t("tournament-points")}</th>
          {codes.map((code) => (
            <th key={code} scope="col" class="tiebreak">
              <abbr title={tiebreakWords(code)}>{code}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.number} class={classes(row.number === tournament.me?.number && "mine")}>
            <td>{row.rank}</td>
            <th scope="row">
              <bdi>{nameOf(row)}</bdi>
            </th>
            <td class="points">{pointsText(row.points)}</td>
            {codes.map((code, index) => {
              const value = row.tiebreaks[index] ?? null;
              return (
                <td key={code} class="tiebreak">
                  {value !== null && pointsText(value)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
