import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  /** A tap beside it does not close it. */
  sticky?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, sticky, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);
  const pressed = (event: MouseEvent) => {
    if (event.target === element.current && !sticky) onClose();
  };
  return (
    <dialog ref={element} aria-labelledby={heading} onClose={onClose} onMouseDown={pressed}>
      <div class="sheet stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
