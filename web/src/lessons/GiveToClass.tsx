import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useTaughtGroups } from "../net/me";
import { Button } from "../ui/Icon";
import { RoundDialog, type Start } from "./RoundDialog";

/** Lets an organiser give a position to a group to play. */
export function GiveToClass({ disabled, ...start }: Start & { disabled?: boolean }) {
  const groups = useTaughtGroups();
  const [open, setOpen] = useState(false);
  if (groups.length === 0) return null;
  return (
    <>
      <Button
        icon="shuffle"
        disabled={disabled}
        label={t("lesson-everyone-play")}
        onClick={() => setOpen(true)}
      />
      {open && <RoundDialog groups={groups} start={start} onClose={() => setOpen(false)} />}
    </>
  );
}
