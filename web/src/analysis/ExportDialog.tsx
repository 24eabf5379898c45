import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useOverdue } from "../net/useAnswer";
import { Dialog } from "../ui/Dialog";
import { copy, CopyField, download } from "../ui/files";
import { Choice } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { useLatest } from "../ui/store";
import { explain } from "../ui/words";
import type { Current } from "./notebook/current";
import { nodeAt } from "./notebook/tree";
import { writeTree } from "./notebook/write";

interface Props {
  now: Current;
  file: string;
  /** Where there are several games: the words for all of them, and for the one on the board. */
  choice?: [all: string, one: string];
  /** Writes all the games. */
  write: () => Promise<string>;
  /** What that leaves out. */
  note?: string;
  onClose: () => void;
}

export function ExportDialog({ now, file, choice, write, note, onClose }: Props) {
  const { tree, at } = now;
  const writeAll = useLatest(write);
  const [all, setAll] = useState(true);
  const [tries, setTries] = useState(0);
  const [{ pgn, error }, setWritten] = useState<{ pgn?: string; error?: string }>({});
  const slow = useOverdue(!pgn && !error);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    let wanted = true;
    setWritten({});
    (all ? writeAll.current() : writeTree(tree)).then(
      (text) => wanted && setWritten({ pgn: text }),
      (fault: unknown) => wanted && setWritten({ error: explain(fault) }),
    );
    return () => (wanted = false);
  }, [all, writeAll, tree, tries]);
  return (
    <Dialog title={t("analysis-export")} onClose={onClose}>
      {choice && (
        <Choice
          label={t("analysis-games")}
          options={[
            [true, choice[0]],
            [false, choice[1]],
          ]}
          value={all}
          onChange={setAll}
        />
      )}
      {all && note && <p class="note">{note}</p>}
      <label class="field">
        <span>{t("analysis-pgn")}</span>
        <textarea ref={field} class="mono" dir="ltr" rows={6} readOnly value={pgn ?? ""} />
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
          onClick={() => download(file, pgn ?? "")}
        />
      </div>
      <div class="field">
        <span>{t("analysis-this-position")}</span>
        <CopyField label={t("analysis-fen")} value={nodeAt(tree, at).fen} />
      </div>
    </Dialog>
  );
}
