/** The board with games that stay in this browser. */
import { useState } from "preact/hooks";
import { unmarked } from "../i18n/formats";
import { t } from "../i18n/messages";
import { SaveDialog } from "../studies/SaveDialog";
import { useIncomingText } from "../ui/files";
import { report } from "../ui/messages";
import { ExportDialog } from "./ExportDialog";
import type { Current } from "./notebook/current";
import { type Notebook, playersOf } from "./notebook/notebook";
import { openText } from "./notebook/open";
import { useFollowedGame } from "./notebook/source";
import { tagsIn } from "./notebook/tree";
import { writeNotebook } from "./notebook/write";
import { OpenDialog } from "./OpenDialog";
import type { Pane } from "./Toolbar";
import { Workbench } from "./Workbench";

/** What the file has and its notebook lacks. */
function omissions({ games, partial }: Notebook): string {
  const faulty = games.filter(({ error }) => error).length;
  const parts = [
    faulty > 0 && t("analysis-omits-faulty", { count: faulty }),
    partial && t("analysis-omits-rest", { count: games.length }),
  ].filter(Boolean);
  return parts.length > 0 ? [...parts, t("analysis-keep-original")].join(" ") : "";
}

export function NotebookBoard({ now }: { now: Current }) {
  const { notebook, tree } = now;
  const [dialog, setDialog] = useState<"open" | "export" | "save">();
  const [pane, setPane] = useState<Pane>(notebook.source?.over ? "review" : "moves");
  const showMoves = () => setPane("moves");
  useFollowedGame(now);
  useIncomingText((text) => void openText(text, tree.variant).then(showMoves, report));

  const close = () => setDialog(undefined);
  const count = notebook.games.filter(({ error }) => !error).length;
  const all = { write: () => writeNotebook(notebook), note: omissions(notebook) };
  const name = unmarked(
    tagsIn(tree).StudyName ?? playersOf(tree) ?? tagsIn(tree).Event ?? t("study-new"),
  );
  return (
    <>
      <Workbench
        now={now}
        pane={pane}
        onPane={setPane}
        tools={[
          ["upload", t("analysis-open"), () => setDialog("open")],
          ["plus", t("save"), () => setDialog("save")],
          ["download", t("analysis-export"), () => setDialog("export")],
        ]}
      />
      {dialog === "open" && <OpenDialog now={now} onOpened={showMoves} onClose={close} />}
      {dialog === "save" && (
        <SaveDialog title={t("study-save-as")} name={name} {...all} onClose={close} />
      )}
      {dialog === "export" && (
        <ExportDialog
          now={now}
          file="analysis.pgn"
          choice={
            count > 1 ? [t("analysis-all-games", { count }), t("analysis-this-game")] : undefined
          }
          {...all}
          onClose={close}
        />
      )}
    </>
  );
}
