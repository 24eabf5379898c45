/** The ways to show, print and take away a tournament. */
import { t } from "../../i18n/messages";
import { blob } from "../../net/api";
import { download } from "../../ui/files";
import { useTask } from "../../ui/forms";
import { Button } from "../../ui/Icon";
import { Fault } from "../../ui/messages";
import { Link } from "../../ui/router";
import type { Brief } from "../types";

export function Files({ tournament: { id, name, game } }: { tournament: Brief }) {
  const { busy, error, run } = useTask();
  // As text, the CSV would lose the byte-order mark by which a spreadsheet knows its encoding.
  const save = async (kind: string) =>
    download(`${name}.${kind}`, await blob(`/tournaments/${id}/${kind}`));
  const file = (kind: string, label: string) => (
    <Button icon="download" label={label} disabled={busy} onClick={() => run(() => save(kind))} />
  );
  return (
    <section class="card stack" aria-label={t("printout-heading")}>
      <h2 class="caption">{t("printout-heading")}</h2>
      <div class="event-links">
        <Link to={`/t/${id}/projector`} class="button">
          {t("printout-projector")}
        </Link>
        <Link to={`/t/${id}/print/pairings`} class="button">
          {t("printout-print-pairings")}
        </Link>
        <Link to={`/t/${id}/print/standings`} class="button">
          {t("printout-print-standings")}
        </Link>
        <Link to={`/t/${id}/print/crosstable`} class="button">
          {t("printout-print-crosstable")}
        </Link>
      </div>
      <div class="event-links">
        {file("csv", t("printout-csv"))}
        {game === "chess" && file("pgn", t("printout-pgn"))}
        {file("trf", t("printout-trf"))}
      </div>
      <Fault>{error}</Fault>
    </section>
  );
}
