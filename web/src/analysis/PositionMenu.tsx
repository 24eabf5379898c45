import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Linked } from "../positions/links";
import { PositionActions } from "../positions/PositionActions";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";

/** What can be done with the position on the board. */
export function PositionMenu({ over, ...position }: Linked & { fen: string; over: boolean }) {
  const [open, setOpen] = useState(false);
  const title = t("analysis-this-position");
  return (
    <>
      <IconButton icon="more" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <PositionActions {...position} without="analyse" state={over ? "over" : undefined} />
        </Dialog>
      )}
    </>
  );
}
