import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useOverdue } from "../net/useAnswer";
import { Dialog } from "../ui/Dialog";
import { copy, CopyField, download } from "../ui/files";
import { Choice } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";
import type { Current } from "./notebook/current";
import type { Notebook } from "./notebook/notebook";
import { nodeAt } from "./notebook/tree";
import { writeNotebook, writeTree } from "./notebook/write";

/** What the file has and the export lacks. */
function omissions({ games, partial }: Notebook): string {
  const faulty = games.filter(({ error }) => error).length;
  const parts = [
    faulty > 0 && t("analysis-omits-faulty", { count: faulty }),
    partial && t("analysis-omits-rest", { count: games.length }),
  ].filter(Boolean);
  return parts.length > 0 ? [...parts, t("analysis-keep-original")].join(" ") : "";
}

export function ExportDialog({ now, onClose }: { now: Current; onClose: () => void }) {
  const { notebook, tree, at } = now;
  const [all, setAll] = useState(true);
  const [tries, setTries] = useState(0);
  const [{ pgn, error }, setWritten] = useState<{ pgn?: string; error?: string }>({});
  const slow = useOverdue(!pgn && !error);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    let wanted = true;
    setWritten({});
    (all ? writeNotebook(notebook) : writeTree(tree)).then(
      (text) => wanted && setWritten({ pgn: text }),
      (fault: unknown) => wanted && setWritten({ error: explain(fault) }),
    );
    return () => (wanted = false);
  }, [all, notebook, tree, tries]);
  const sound = notebook.games.filter((game) => !game.error).length;
  const omitted = all && omissions(notebook);
  return (
    <Dialog title={t("analysis-export")} onClose={onClose}>
      {sound > 1 && (
        <Choice
          label={t("analysis-games")}
          options={[
            [true, t("analysis-all-games", { count: sound })],
            [false, t("analysis-this-game")],
          ]}
          value={all}
          onChange={setAll}
        />
      )}
      {omitted && <p class="note">{omitted}</p>}
      <label class="field">
        <span>{t("analysis-pgn")}</span>
        <textarea ref={field} class="mono" rows={6} readOnly value={pgn ?? ""} />
      </label>
      <Fault>{error}</Fault>
      {slow && <p class="note">{t("analysis-waiting")}</p>}
      {(slow || error) && <button onClick={() => setTries(tries + 1)}>{t("try-again")}</button>}
      <div class="row file-buttons">
        <Button
          icon="copy"
          label={t("analysis-copy-pgn")}
          disabled={!pgn}
          onClick={() => copy(field.current)}
        />
        <Button
          class="primary"
          icon="download"
          label={t("analysis-download")}
          disabled={!pgn}
          onClick={() => download("analysis.pgn", pgn ?? "")}
        />
      </div>
      <div class="field">
        <span>{t("analysis-this-position")}</span>
        <CopyField label={t("analysis-fen")} value={nodeAt(tree, at).fen} />
      </div>
    </Dialog>
  );
}
