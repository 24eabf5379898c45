import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { colorKey, turnOf } from "./fen";
import { MiniBoard } from "./MiniBoard";
import { ownStart } from "./variants";

const StartEditor = lazy(() => import("./StartEditor"), "StartEditor");

interface Props {
  variant: string;
  /** Empty for the usual start. */
  fen: string;
  onChange: (fen: string) => void;
}

/** A form's field for the position to start from. */
export function StartChoice({ variant, fen, onChange }: Props) {
  const [editing, setEditing] = useState(false);
  const done = (chosen: string) => {
    onChange(ownStart(variant, chosen));
    setEditing(false);
  };
  return (
    <div class="start-choice">
      {fen && <MiniBoard fen={fen} />}
      <div>
        {fen && (
          <p class="muted small">{t("position-to-move", { color: colorKey(turnOf(fen)) })}</p>
        )}
        <Button
          icon="pencil"
          label={t(fen ? "position-edit" : "position-set-up")}
          onClick={() => setEditing(true)}
        />
        {fen && (
          <Button
            class="quiet"
            icon="again"
            label={t("position-usual")}
            onClick={() => onChange("")}
          />
        )}
      </div>
      {editing && (
        <Dialog title={t("position-set-up")} onClose={() => setEditing(false)} sticky>
          <StartEditor variant={variant} fen={fen} onDone={done} />
        </Dialog>
      )}
    </div>
  );
}
