/** The board editor, with the exact odds of the board as it stands. */
import { useEffect, useState } from "preact/hooks";
import { NameFields, useSignUp } from "../account/SignUp";
import { t } from "../i18n/messages";
import { post } from "../net/api";
import { player } from "../net/players";
import { useAnswer, useOverdue } from "../net/useAnswer";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { download, OpenFile, useIncomingText } from "../ui/files";
import { Choice, classes, Select, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { Fault, Problem, report, toast } from "../ui/messages";
import { navigate, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { explain, explainCause } from "../ui/words";
import { Canvas } from "./Canvas";
import { boardText, design, isStored, lostBy, resized, type Tool } from "./design";
import { houseRules, HouseRulesFields } from "./houseRules";
import { Odds } from "./Odds";
import { shapeOf } from "./SnakesBoard";
import { SnakesSetup } from "./SnakesSetup";
import type { BoardReport, Layout } from "./types";
import { change, useHistory } from "./useHistory";
import "../styles/editor.css";

const ODDS = "/snakes/odds";
const LONGEST_FILE = 100_000;
const SIZES = [16, 20, 25, 30, 36, 42, 49, 64, 81, 100, 144, 225];

const tools = () =>
  [
    ["jump", t("snakes-tool-jump")],
    ["erase", t("snakes-tool-erase")],
    ["again", t("snakes-tool-again")],
    ["miss", t("snakes-tool-miss")],
  ] as const;

const fetchBoard = async (question: object) => (await post<BoardReport>(ODDS, question)).board;

function PlayDialog({ onClose }: { onClose: () => void }) {
  const me = useStore(player);
  const signUp = useSignUp();
  const { error, submit } = useTask();
  return (
    <Dialog title={t("snakes-play-on-board")} onClose={onClose}>
      {me ? (
        <SnakesSetup opponents="device" ownBoard />
      ) : (
        <form class="stack" onSubmit={submit(signUp.create)}>
          <NameFields signUp={signUp} />
          <Fault>{error}</Fault>
          <button class="primary large">{t("snakes-continue")}</button>
        </form>
      )}
    </Dialog>
  );
}

/** A file opens whatever the house rules are, so that the editor can show what is in their way. */
async function openFile(board: string) {
  if (board.length > LONGEST_FILE) throw new Error(t("snakes-file-too-long"));
  change(await fetchBoard({ board, dice: "1d200", finish: "overshoot" }));
}

function SizeChoice({ layout }: { layout: Layout }) {
  const [asked, setAsked] = useState<number>();
  const resize = async (size: number) => {
    const lost = lostBy(layout, size);
    setAsked(size);
    const sure =
      !lost ||
      (await confirm({
        title: t("snakes-shrink-title", { size }),
        text: t("snakes-shrink-text", { lost }),
        yes: t("snakes-shrink-yes"),
        holds: { on: design, test: () => design.value === layout },
      }));
    setAsked(undefined);
    if (sure) change(resized(layout, size));
  };
  const sizes = [...new Set([...SIZES, layout.size])].sort((a, b) => a - b);
  return (
    <Select
      label={t("snakes-squares")}
      options={sizes.map((size) => [size, size])}
      value={asked ?? layout.size}
      onChange={(size) => void resize(size)}
    />
  );
}

function Workshop({ layout }: { layout: Layout }) {
  const rules = useStore(houseRules);
  const [tool, setTool] = useState<Tool>("jump");
  const [players, setPlayers] = useState(2);
  const [playing, setPlaying] = useState(false);
  const question = { ...rules, players, board: boardText(layout) };
  const answer = useAnswer<BoardReport>(ODDS, question, 80);
  const { value, error, fresh } = answer;
  const slow = useOverdue(!fresh);
  const { undo, redo } = useHistory();
  useKeys({ "Ctrl+z": undo, "Ctrl+Shift+z": redo, "Ctrl+y": redo });

  const open = (text: string) => void openFile(text).catch(report);
  useIncomingText(open);
  const shuffle = () => void fetchBoard({ random: layout.size }).then(change, report);
  const save = async () => {
    try {
      if (!fresh || error) await fetchBoard(question);
      download("board.txt", question.board);
    } catch (fault) {
      toast(t("snakes-not-saved", { reason: explainCause(fault) }));
    }
  };
  return (
    <div class="editor" style={shapeOf(layout)}>
      <Canvas layout={layout} tool={tool} onChange={change} />
      <div class="stack">
        <div class="board-fault">
          <Fault>{error && explainCause(answer.fault)}</Fault>
          {!isStored(layout) && <p class="note">{t("snakes-storage-full")}</p>}
          {slow && <p class="note">{t("snakes-waiting")}</p>}
        </div>
        <section class="card stack">
          <div>
            <h1>{t("snakes-editor")}</h1>
            <p class="muted small">{t("snakes-editor-help")}</p>
          </div>
          <div class="twos">
            <Choice<Tool>
              label={t("snakes-tool")}
              options={tools()}
              value={tool}
              onChange={setTool}
            />
          </div>
          <div class="actions">
            <Button icon="undo" label={t("snakes-undo")} disabled={!undo} onClick={undo} />
            <Button
              class="redo"
              icon="undo"
              label={t("snakes-redo")}
              disabled={!redo}
              onClick={redo}
            />
            <Button icon="shuffle" label={t("snakes-random")} onClick={shuffle} />
            <Button
              icon="trash"
              label={t("snakes-clear")}
              onClick={() => change({ size: layout.size, ladders: [], snakes: [], effects: [] })}
            />
            <OpenFile label={t("snakes-open")} onText={open} />
            <Button icon="download" label={t("save")} onClick={() => void save()} />
            <Button icon="print" label={t("print")} onClick={() => navigate("/editor/print")} />
          </div>
          <div class="row even">
            <SizeChoice layout={layout} />
            <Select
              label={t("host-players")}
              options={[2, 3, 4].map((n) => [n, n])}
              value={players}
              onChange={setPlayers}
            />
          </div>
          <HouseRulesFields rules={rules} />
        </section>
        <section
          class={classes("card stack odds", !fresh && "stale")}
          aria-label={t("snakes-odds")}
          aria-busy={!fresh}
        >
          {!error && value?.odds && <Odds odds={value.odds} />}
          {!error && value?.warning && (
            <p class="note">{explain(value.warning, value.warning_reason)}</p>
          )}
          <button class="primary" disabled={!!error} onClick={() => setPlaying(true)}>
            {t("snakes-play-on-board")}
          </button>
        </section>
      </div>
      {playing && <PlayDialog onClose={() => setPlaying(false)} />}
    </div>
  );
}

export function Editor() {
  const layout = useStore(design);
  const first = useAnswer<BoardReport>(ODDS, layout ? null : { board: "classic" });
  useTitle(t("snakes-editor"));
  useEffect(() => {
    if (first.value && !design.value) design.set(first.value.board);
  }, [first.value]);
  if (layout) return <Workshop layout={layout} />;
  if (first.error) return <Problem title={t("snakes-editor-failed")}>{first.error}</Problem>;
  return <p class="loading">{t("snakes-setting-up")}</p>;
}
