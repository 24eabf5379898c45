/** Open and Export and, where the panes do not all fit, the choice among them. */
import { t } from "../i18n/messages";
import { Icon } from "../ui/Icon";

export type Pane = "moves" | "notes" | "lines" | "review";

interface Props {
  panes: Pane[];
  pane: Pane;
  onPane: (pane: Pane) => void;
  onDialog: (dialog: "open" | "export") => void;
}

export function Toolbar({ panes, pane, onPane, onDialog }: Props) {
  return (
    <div class="toolbar">
      {panes.map((one) => (
        <button key={one} class="tab" aria-pressed={one === pane} onClick={() => onPane(one)}>
          {t(`analysis-pane-${one}`)}
        </button>
      ))}
      {(["open", "export"] as const).map((dialog) => (
        <button key={dialog} class="file" aria-haspopup="dialog" onClick={() => onDialog(dialog)}>
          <Icon name={dialog === "open" ? "upload" : "download"} />
          {t(`analysis-${dialog}`)}
        </button>
      ))}
    </div>
  );
}
