import { useState } from "preact/hooks";
import { VariantChoice } from "../chess/variants";
import { useOverdue } from "../net/useAnswer";
import { Dialog } from "../ui/Dialog";
import { OpenFile } from "../ui/files";
import { Fault } from "../ui/messages";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";
import { StoredNotebooks } from "./StoredNotebooks";
import type { Current } from "./notebook/current";
import { opening, openPosition, openText } from "./notebook/open";

interface Props {
  now: Current;
  onOpened: () => void;
  onClose: () => void;
}

export function OpenDialog({ now, onOpened, onClose }: Props) {
  const [variant, setVariant] = useState(now.tree.variant);
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();
  const slow = useOverdue(!!useStore(opening));
  const fail = (fault: unknown) => setError(explain(fault));
  const settle = (opened: Promise<void>) => {
    setError(undefined);
    opened.then(onOpened).then(onClose, fail);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    settle(pasted.trim() ? openText(pasted, variant) : openPosition(variant));
  };
  return (
    <Dialog title="Open" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>PGN or FEN</span>
          <textarea
            data-first
            class="mono"
            rows={3}
            spellcheck={false}
            placeholder="Leave this empty for a fresh board"
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <VariantChoice value={variant} onChange={setVariant} />
        <Fault>{error}</Fault>
        {slow && <p class="note">Waiting for the server…</p>}
        <div class="row file-buttons">
          <OpenFile
            label="Choose a file"
            onText={(text) => settle(openText(text, variant))}
            onFault={fail}
          />
          <button class="primary">{pasted.trim() ? "Open" : "Fresh board"}</button>
        </div>
      </form>
      <StoredNotebooks now={now} onOpening={settle} />
    </Dialog>
  );
}
