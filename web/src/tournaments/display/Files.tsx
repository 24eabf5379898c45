/** The ways to show, print and take away a tournament. */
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
    <section class="card stack" aria-label="Show, print and export">
      <h2 class="caption">Show, print and export</h2>
      <div class="event-links">
        <Link to={`/t/${id}/projector`} class="button">
          Projector
        </Link>
        <Link to={`/t/${id}/print/pairings`} class="button">
          Print pairings
        </Link>
        <Link to={`/t/${id}/print/standings`} class="button">
          Print standings
        </Link>
        <Link to={`/t/${id}/print/crosstable`} class="button">
          Print crosstable
        </Link>
      </div>
      <div class="event-links">
        {file("csv", "Spreadsheet (CSV)")}
        {game === "chess" && file("pgn", "Games (PGN)")}
        {file("trf", "Report file (TRF)")}
      </div>
      <Fault>{error}</Fault>
    </section>
  );
}
