/** Entering a result with one tap on the winner, and the dialog for forfeits and corrections. */
import { useRead } from "../../game/Question";
import { rich, t } from "../../i18n/messages";
import { Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/messages";
import { useStore } from "../../ui/store";
import { BoardCells, BoardNumber, type RowProps } from "../BoardRow";
import type { Result } from "../types";
import { RESULTS } from "../words";
import { dismiss, enterResult, unsaved, unsavedOn, type Verdict } from "./results";

function verdicts({ pairing, name }: Omit<RowProps, "tournament">): Record<Result, string> {
  const [white, black] = [name(pairing.white), name(pairing.black ?? 0)];
  return {
    "1-0": t("manage-won", { name: white }),
    "1/2-1/2": t("game-drawn"),
    "0-1": t("manage-won", { name: black }),
    "+/-": t("manage-absent", { name: black }),
    "-/+": t("manage-absent", { name: white }),
    "-/-": t("manage-both-absent"),
  };
}

interface Props extends RowProps {
  /** False while the row may just have moved under the finger. */
  settled: boolean;
  onOpen: () => void;
}

export function ResultRow({ tournament, pairing, name, settled, onOpen }: Props) {
  const { id, system } = tournament;
  useStore(unsaved);
  const { board, white, black } = pairing;
  const entry = unsavedOn(id, pairing);
  const saving = entry && !entry.refusal ? entry : undefined;
  const words = verdicts({ pairing, name });
  const enter = (result: Result) => {
    enterResult(id, pairing, result);
    // The board is about to leave the list.
    if (system === "arena")
      toast(t("manage-result-entered", { result: words[result], round: pairing.round }));
  };
  const tap = (result: Result, text: string, label = words[result]) => (
    <button aria-label={label} disabled={!settled} onClick={() => enter(result)}>
      <bdi>{text}</bdi>
    </button>
  );
  const result = saving ? (saving.result === "*" ? null : saving.result) : pairing.result;
  return (
    <li class={classes("board-row", saving && "saving")} aria-busy={!!saving}>
      {saving || result || pairing.playing ? (
        <BoardCells tournament={tournament} pairing={{ ...pairing, result }} name={name} />
      ) : (
        <>
          <BoardNumber tournament={tournament} pairing={pairing} />
          {tap("1-0", name(white))}
          {tap("1/2-1/2", t("game-drawn"), t("manage-draw-on-board", { board }))}
          {tap("0-1", name(black ?? 0))}
        </>
      )}
      <IconButton
        icon="pencil"
        label={t("manage-change-board", { board })}
        disabled={!!saving}
        onClick={onOpen}
      />
      {saving?.late && (
        <p class="note" role="status">
          {t("game-unsaved")}
        </p>
      )}
      {entry?.refusal && (
        <p class="fault row spread" role="alert">
          {entry.refusal}
          <IconButton
            icon="close"
            label={t("manage-dismiss")}
            onClick={() => dismiss(id, pairing)}
          />
        </p>
      )}
    </li>
  );
}

export function ResultDialog({ onClose, ...row }: RowProps & { onClose: () => void }) {
  const { tournament, pairing, name } = row;
  const { round, board, white, black, result, playing } = pairing;
  const read = useRead(`${result ?? ""} ${String(playing)}`);
  const enter = (verdict: Verdict) => () => {
    if (verdict !== result) enterResult(tournament.id, pairing, verdict);
    onClose();
  };
  const choices = Object.entries(verdicts(row)) as [Result, string][];
  return (
    <Dialog title={t("game-round-board", { round, board })} onClose={onClose}>
      <p class="muted">
        {rich("game-versus", {
          first: <bdi>{name(white)}</bdi>,
          second: <bdi>{name(black ?? 0)}</bdi>,
        })}
      </p>
      {playing && <p class="note">{t("manage-still-playing")}</p>}
      {result && round < tournament.round && tournament.system !== "arena" && (
        <p class="note">{t("manage-standings-change")}</p>
      )}
      <fieldset class="verdicts" aria-label={t("game-result")} disabled={!read}>
        {choices.map(([verdict, words]) => (
          <button
            key={verdict}
            class={classes(verdict === result && "primary")}
            aria-pressed={verdict === result}
            onClick={enter(verdict)}
          >
            <bdi>{words}</bdi>
            <span aria-hidden="true">{RESULTS[verdict]}</span>
          </button>
        ))}
        {(result ?? playing) && (
          <button onClick={enter("*")}>
            {playing ? t("manage-move-to-real") : t("manage-clear-result")}
          </button>
        )}
      </fieldset>
    </Dialog>
  );
}
