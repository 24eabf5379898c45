import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { PositionEditor } from "./PositionEditor";
import type { Color } from "./types";
import { useVerdict } from "./useVerdict";
import { offered } from "./variants";

interface Props {
  variant: string;
  /** Empty for the usual start. */
  fen: string;
  onDone: (fen: string) => void;
}

/** The editor as a step of a form. */
export function StartEditor({ variant, onDone, ...props }: Props) {
  const [draft, setDraft] = useState(props.fen || undefined);
  const [bottom, setBottom] = useState<Color>("w");
  const fen = draft ?? offered(variant)?.fen ?? "";
  const verdict = useVerdict(variant, fen);
  return (
    <PositionEditor
      variant={variant}
      fen={fen}
      onChange={setDraft}
      verdict={verdict}
      bottom={bottom}
      onBottom={setBottom}
    >
      <button
        type="button"
        class="primary large"
        disabled={!!verdict.error}
        onClick={() => onDone(verdict.settled ?? fen)}
      >
        {t("position-use")}
      </button>
    </PositionEditor>
  );
}
