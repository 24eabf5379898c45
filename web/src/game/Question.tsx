import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import { useSettled } from "../ui/time";

/** A tap that comes sooner than this after a question has appeared was meant for something else. */
const READING_TIME = 400;

/** Whether `shown` has stood on the screen for long enough to be answered. */
export const useRead = (shown: string) => useSettled(shown, READING_TIME) === shown;

interface Props {
  text: string;
  /** Stands in for the text where there is little room. */
  brief?: string;
  /** It changes when the question may have moved on the screen. */
  place?: string;
  children: ComponentChildren;
}

/** Something that waits for the player's answer, with its buttons. */
export function Question({ text, brief = text, place = "", children }: Props) {
  const read = useRead(`${place} ${text}`);
  return (
    <fieldset class="question" aria-label={text} disabled={!read}>
      <div>
        <p data-brief={brief}>
          <span>{text}</span>
        </p>
        <div class="row">{children}</div>
      </div>
    </fieldset>
  );
}

export const AcceptOrDecline = ({ onYes, onNo }: { onYes: () => void; onNo: () => void }) => (
  <>
    <button class="primary" onClick={onYes}>
      {t("accept")}
    </button>
    <button onClick={onNo}>{t("decline")}</button>
  </>
);
