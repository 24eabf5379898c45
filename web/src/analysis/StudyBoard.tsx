/** The board with a study's chapters, which the server keeps. */
import { useEffect, useState } from "preact/hooks";
import { NotFound } from "../account/NotFound";
import { t } from "../i18n/messages";
import { codeOf, text } from "../net/api";
import { player } from "../net/players";
import { useOverdue } from "../net/useAnswer";
import { persist } from "../net/useFetched";
import { usePolled } from "../net/usePolled";
import { AddChapter } from "../studies/AddChapter";
import { studyUrl } from "../studies/api";
import { ChaptersDialog } from "../studies/ChaptersDialog";
import { SaveDialog } from "../studies/SaveDialog";
import { StudyDialog } from "../studies/StudyDialog";
import type { Study } from "../studies/types";
import { useIncoming } from "../ui/files";
import { Button } from "../ui/Icon";
import { Fault, Problem, report } from "../ui/messages";
import { useTitle } from "../ui/router";
import { useLatest, useStore } from "../ui/store";
import { explain } from "../ui/words";
import { ExportDialog } from "./ExportDialog";
import { current } from "./notebook/current";
import { nodeAt } from "./notebook/tree";
import { writeTree } from "./notebook/write";
import { ChapterList } from "./study/ChapterList";
import { copyOf, discard, follow, recover, saved, showCopy } from "./study/copies";
import { Outcome, useSaving } from "./study/saving";
import type { Pane, Tool } from "./Toolbar";
import { Workbench } from "./Workbench";

/** The gap between looks for what has changed elsewhere. */
const POLL_EVERY = 3000;

/** Puts the chosen chapter on the board, or else the first. The last one stays until it comes. */
function useChapter(study: Study, linked?: string) {
  const [chosen, choose] = useState(linked);
  const [failed, setFailed] = useState<{ chapter: string; error: string }>();
  const [arrived, setArrived] = useState<string>();
  const wanted = (study.chapters.find(({ id }) => id === chosen) ?? study.chapters[0])?.id;
  const latest = useLatest(study);
  useEffect(() => {
    if (!wanted) return;
    // Moving the first chapter must not change the board.
    choose(wanted);
    history.replaceState(null, "", studyUrl(latest.current.id, wanted));
    return persist(
      () => copyOf(latest.current, wanted),
      (copy) => {
        showCopy(copy);
        setArrived(wanted);
        setFailed(undefined);
      },
      (fault) => setFailed({ chapter: wanted, error: explain(fault) }),
    );
  }, [wanted, latest]);
  const board = useStore(current);
  const listed = study.chapters.some(({ id }) => id === board?.chapter?.id);
  const now = board && arrived && listed ? board : undefined;
  const error = failed?.chapter === wanted ? failed?.error : undefined;
  const slow = useOverdue(arrived !== wanted && !!wanted && !error);
  return { now, wanted, choose, error, slow };
}

interface Props {
  study: Study;
  linked?: string;
  onChange: (study: Study) => void;
}

function Opened({ study, linked, onChange }: Props) {
  const { id, name, can_edit: own } = study;
  const { now, wanted, choose, error, slow } = useChapter(study, linked);
  const [dialog, setDialog] = useState<"study" | "chapters" | "add" | "save" | "export">();
  const [given, setGiven] = useState<string | File>();
  const [pane, setPane] = useState<Pane>("moves");
  const saving = useSaving(study);
  useTitle(name);
  useEffect(() => follow(study), [study]);

  const add = (brought?: string | File) => {
    setGiven(brought);
    if (own) setDialog("add");
  };
  useIncoming(add);
  // A dialog that gives way to another reports its closing afterwards.
  const onClose = () => setDialog((open) => (open === dialog ? undefined : open));
  const onDeleted = (chapter?: string) => discard(id, chapter);
  const managing = { study, onChange, saved: () => saved(id), onDeleted, onClose };
  const tools: Tool[] = [
    own
      ? ["list", t("study-chapters"), () => setDialog("chapters")]
      : ["plus", t("save"), () => setDialog("save")],
    ["link", t("study-title"), () => setDialog("study")],
    ["download", t("analysis-export"), () => setDialog("export")],
  ];
  const list = (
    <ChapterList study={study} shown={wanted} onChoose={choose}>
      {saving.state}
    </ChapterList>
  );
  const notices = (
    <>
      {saving.notices}
      <Fault>{error}</Fault>
      {slow && <p class="note">{t("analysis-waiting")}</p>}
    </>
  );
  return (
    <>
      {now && (
        <Workbench
          now={now}
          pane={pane}
          onPane={setPane}
          tools={tools}
          chapters={list}
          notices={notices}
        />
      )}
      {!now && wanted && !error && !slow && <p class="loading">{t("analysis-setting-up")}</p>}
      {!now && (!wanted || error !== undefined || slow) && (
        <section class="card narrow stack">
          {wanted ? (
            list
          ) : (
            <h1>
              <bdi>{name}</bdi>
            </h1>
          )}
          {!wanted && <p class="muted">{t("study-no-chapters")}</p>}
          {notices}
          {own && (
            <Button
              class="primary"
              icon="plus"
              label={t("study-add-chapter")}
              onClick={() => add()}
            />
          )}
          <Button icon="link" label={t("study-title")} onClick={() => setDialog("study")} />
        </section>
      )}
      {dialog === "study" && <StudyDialog {...managing} />}
      {dialog === "chapters" && <ChaptersDialog {...managing} shown={wanted} onAdd={() => add()} />}
      {dialog === "add" && (
        <AddChapter
          study={id}
          here={now && { variant: now.tree.variant, fen: nodeAt(now.tree, now.at).fen }}
          given={given}
          onAdded={(grown) => {
            onChange(grown);
            choose(grown.added[0] ?? wanted);
            onClose();
          }}
          onClose={onClose}
        />
      )}
      {dialog === "save" && now && (
        <SaveDialog
          title={t("study-save-as")}
          name={name}
          write={() => writeTree(now.tree)}
          onClose={onClose}
        />
      )}
      {dialog === "export" && now && (
        <ExportDialog
          now={now}
          file={`${name}.pgn`}
          choice={[t("study-whole"), t("study-this-chapter")]}
          write={() => saved(id).then(() => text(`${studyUrl(id)}/pgn`))}
          onClose={onClose}
        />
      )}
    </>
  );
}

function Reader({ id, chapter }: { id: string; chapter?: string }) {
  const { value: study, fault, show } = usePolled<Study>(studyUrl(id), POLL_EVERY);
  const missing = codeOf(fault) === "not_found";
  const slow = useOverdue(!study && !fault);
  const latest = useLatest(study);
  const known = !!study || missing;
  useEffect(() => {
    if (known)
      return persist(
        () => recover(id, latest.current),
        () => undefined,
        report,
      );
  }, [id, known, latest]);

  if (study) return <Opened study={study} linked={chapter} onChange={show} />;
  if (missing) {
    return (
      <>
        <Outcome id={id} />
        <NotFound title={t("study-not-found")}>{t("study-not-found-why")}</NotFound>
      </>
    );
  }
  if (fault) return <Problem title={t("analysis-cannot-open")}>{explain(fault)}</Problem>;
  return <p class="loading">{t(slow ? "analysis-waiting" : "analysis-setting-up")}</p>;
}

export function StudyBoard(props: { id: string; chapter?: string }) {
  return <Reader key={useStore(player)?.token ?? ""} {...props} />;
}
