import { useEffect, useRef, useState } from "preact/hooks";
import { VariantChoice } from "../chess/variants";
import { explain, text } from "../net/api";
import { Dialog } from "../ui/Dialog";
import { copy, CopyField, download, OpenFile } from "../ui/files";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { openPosition, openText } from "./study";
import { toFlat, type Tree } from "./tree";

export function OpenDialog(props: { variant: string; onClose: () => void }) {
  const [variant, setVariant] = useState(props.variant);
  const [pasted, setPasted] = useState("");
  const { error, run, submit } = useTask();
  const open = async (given: string) => {
    await (given.trim() ? openText(given, variant) : openPosition(variant));
    props.onClose();
  };
  return (
    <Dialog title="Open a game or position" onClose={props.onClose}>
      <form class="stack" onSubmit={submit(() => open(pasted))}>
        <label class="field">
          <span>PGN or FEN</span>
          <textarea
            data-first
            class="mono"
            rows={7}
            spellcheck={false}
            placeholder="Leave this empty for a fresh board"
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <VariantChoice value={variant} onChange={setVariant} />
        <Fault>{error}</Fault>
        <div class="row even">
          <OpenFile label="Choose a file" onText={(read) => run(() => open(read))} />
          <button class="primary">{pasted.trim() ? "Open" : "Fresh board"}</button>
        </div>
      </form>
    </Dialog>
  );
}

export function ExportDialog(props: { tree: Tree; fen: string; onClose: () => void }) {
  const [pgn, setPgn] = useState("");
  const [error, setError] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    text("/chess/pgn/write", toFlat(props.tree)).then(setPgn, (fault: unknown) =>
      setError(explain(fault)),
    );
  }, [props.tree]);
  return (
    <Dialog title="Export" onClose={props.onClose}>
      <label class="field">
        <span>PGN, with variations and comments</span>
        <textarea ref={field} class="mono" rows={10} readOnly value={pgn} />
      </label>
      <Fault>{error}</Fault>
      <div class="row even">
        <Button icon="copy" label="Copy PGN" disabled={!pgn} onClick={() => copy(field.current)} />
        <Button
          class="primary"
          icon="download"
          label="Download"
          disabled={!pgn}
          onClick={() => download("analysis.pgn", pgn)}
        />
      </div>
      <div class="field">
        <span>This position</span>
        <CopyField label="FEN" value={props.fen} />
      </div>
    </Dialog>
  );
}
