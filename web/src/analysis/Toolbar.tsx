/** The buttons that open dialogs and, where the panes do not all fit, the choice among them. */
import { t } from "../i18n/messages";
import { Icon, type IconName } from "../ui/Icon";

export type Pane = "moves" | "notes" | "lines" | "review";

export type Tool = [icon: IconName, label: string, open: () => void];

interface Props {
  panes: Pane[];
  pane: Pane;
  onPane: (pane: Pane) => void;
  tools: Tool[];
}

export function Toolbar({ panes, pane, onPane, tools }: Props) {
  return (
    <div class="toolbar">
      {panes.map((one) => (
        <button key={one} class="tab" aria-pressed={one === pane} onClick={() => onPane(one)}>
          {t(`analysis-pane-${one}`)}
        </button>
      ))}
      {tools.map(([icon, label, open]) => (
        <button key={icon} class="file" title={label} aria-haspopup="dialog" onClick={open}>
          <Icon name={icon} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
