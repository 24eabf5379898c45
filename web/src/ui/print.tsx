/** Screens that are meant for paper. On paper, whatever has the class `no-print` is left out. */
import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import { Button } from "./Icon";
import { useTitle } from "./router";

interface Props {
  /** The window's title, which a browser prints in the margin and gives to a PDF. */
  title: string;
  /** Shown on the screen alone, beside the Print button: a way back, choices, advice. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Printout({ title, tools, children }: Props) {
  useTitle(title);
  return (
    <div class="printout stack">
      <div class="row wrap spread no-print">
        {tools}
        <Button class="primary" icon="print" label={t("print")} onClick={() => print()} />
      </div>
      <div class="card paper">{children}</div>
    </div>
  );
}
