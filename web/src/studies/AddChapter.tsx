/** A new chapter from a position, or a chapter for each game of some PGN. */
import { useEffect, useState } from "preact/hooks";
import { fenIn } from "../chess/fen";
import { StartChoice } from "../chess/StartChoice";
import { VariantChoice } from "../chess/variants";
import { t } from "../i18n/messages";
import { text } from "../net/api";
import { Dialog } from "../ui/Dialog";
import { ChooseFile } from "../ui/files";
import { Choice } from "../ui/forms";
import { useImport } from "./importing";
import { NameField } from "./NameField";
import type { GrownStudy } from "./types";

interface Props {
  study: string;
  /** The position on the board, which is offered as the start. */
  here?: { variant: string; fen: string };
  /** What was pasted or dropped on the board. */
  given?: string | File;
  onAdded: (study: GrownStudy) => void;
  onClose: () => void;
}

export function AddChapter({ study, here, given, onAdded, onClose }: Props) {
  const [source, setSource] = useState(given ? "pgn" : "position");
  const [name, setName] = useState("");
  const [{ variant, fen }, setStart] = useState({ variant: here?.variant ?? "standard", fen: "" });
  const [pasted, setPasted] = useState(typeof given === "string" ? given : "");
  const { busy, run, progress } = useImport(study, onAdded);
  const add = (pgn: () => Promise<string | File>) =>
    run(async () => ({ pgn: await pgn(), name: name.trim() || undefined }));
  const addPosition = (start?: string) =>
    add(() => text("/chess/pgn/write", { variant, fen: start }));
  const addText = (pgn: string | File) => add(() => Promise.resolve(pgn));
  useEffect(() => {
    if (given instanceof File) addText(given);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each file
  }, [given]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (source === "position") addPosition(fen || undefined);
    else if (fenIn(pasted)) addPosition(fenIn(pasted));
    else addText(pasted);
  };
  return (
    <Dialog title={t("study-add-chapter")} onClose={onClose} sticky>
      <form class="stack" onSubmit={submit}>
        <NameField value={name} onChange={setName} />
        <Choice
          label={t("study-source")}
          options={[
            ["position", t("analysis-notes-position")],
            ["pgn", t("analysis-pgn-or-fen")],
          ]}
          value={source}
          onChange={setSource}
        />
        {source === "position" ? (
          <>
            <VariantChoice value={variant} onChange={(to) => setStart({ variant: to, fen: "" })} />
            <StartChoice
              variant={variant}
              fen={fen}
              onChange={(to) => setStart({ variant, fen: to })}
            />
            {here && (
              <button type="button" onClick={() => setStart(here)}>
                {t("study-from-board")}
              </button>
            )}
          </>
        ) : (
          <>
            <textarea
              class="mono"
              dir="ltr"
              rows={4}
              required
              spellcheck={false}
              aria-label={t("analysis-pgn-or-fen")}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
            <ChooseFile label={t("analysis-choose-file")} onFile={addText} />
          </>
        )}
        {progress}
        <button class="primary large" disabled={busy}>
          {t("add")}
        </button>
      </form>
    </Dialog>
  );
}
