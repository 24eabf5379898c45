import { useState } from "preact/hooks";
import { VariantChoice } from "../chess/variants";
import { t } from "../i18n/messages";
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
    settle(pasted.trim() ? openText(pasted, variant) : openPosition({ variant }));
  };
  return (
    <Dialog title={t("analysis-open")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{t("analysis-pgn-or-fen")}</span>
          <textarea
            data-first
            class="mono"
            dir="auto"
            rows={3}
            spellcheck={false}
            placeholder={t("analysis-leave-empty")}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <VariantChoice value={variant} onChange={setVariant} />
        <Fault>{error}</Fault>
        {slow && <p class="note">{t("analysis-waiting")}</p>}
        <div class="row file-buttons">
          <OpenFile
            label={t("analysis-choose-file")}
            onText={(text) => settle(openText(text, variant))}
            onFault={fail}
          />
          <button class="primary">
            {t(pasted.trim() ? "analysis-open" : "analysis-fresh-board")}
          </button>
        </div>
      </form>
      <StoredNotebooks now={now} onOpening={settle} />
    </Dialog>
  );
}
