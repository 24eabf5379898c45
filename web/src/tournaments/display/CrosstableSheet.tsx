/** Everyone's results. Rows are numbered from the top, so that an opponent is quick to find. */
import { t } from "../../i18n/messages";
import { classes } from "../../ui/forms";
import type { Crosstable, Tournament } from "../types";
import { nameOf, pointsText, tiebreakCodes } from "../words";

/** More rounds than this go on in a second table, so that paper cuts none off. */
const ROUNDS_ACROSS = 11;

type Square = Crosstable["rows"][number]["results"][number];

interface Props {
  tournament: Tournament;
  table: Crosstable;
}

const SIGNS: Record<string, string | undefined> = { "=": "½", "-": "−" };

export function CrosstableSheet({ tournament, table: { rows } }: Props) {
  const codes = tiebreakCodes(tournament);
  const rowOf = new Map(rows.map(({ number }, index) => [number, index + 1]));
  const rounds = Math.max(0, ...rows.map(({ results }) => results.length));
  const squareText = ({ opponent, color, result }: Square) =>
    `${rowOf.get(opponent ?? 0) ?? ""}${color?.charAt(0) ?? ""}${SIGNS[result] ?? result}`;

  const part = (first: number) => {
    const length = Math.min(ROUNDS_ACROSS, rounds - first);
    const across = Array.from({ length }, (_, index) => first + index);
    const totals = first === 0 ? [t("tournament-points"), ...codes, t("tournament-rank")] : [];
    return (
      <table
        key={first}
        class={classes("cross", length > 7 && "tight")}
        aria-label={t("printout-crosstable")}
      >
        <thead>
          <tr>
            {[
              t("printout-number"),
              t("person-name"),
              ...across.map((index) => index + 1),
              ...totals,
            ].map((word, at) => (
              <th key={at} scope="col" class={classes(at === 1 && "named")}>
                {word}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={row.number}>
              <td>{index + 1}</td>
              <th scope="row" class="named">
                <bdi>{nameOf(row)}</bdi>
              </th>
              {across.map((round) => {
                const square = row.results[round];
                return <td key={round}>{square && <bdi dir="ltr">{squareText(square)}</bdi>}</td>;
              })}
              {[row.points, ...row.tiebreaks, row.rank].slice(0, totals.length).map((value, at) => (
                <td key={`total ${at}`} class={classes(at === 0 && "points")}>
                  {value !== null && pointsText(value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };

  const parts = Math.max(1, Math.ceil(rounds / ROUNDS_ACROSS));
  return (
    <>
      <div class="sideways" role="group" aria-label={t("printout-results")} tabIndex={0}>
        {Array.from({ length: parts }, (_, index) => part(index * ROUNDS_ACROSS))}
      </div>
      <p class="key">{t("printout-crosstable-key")}</p>
    </>
  );
}
