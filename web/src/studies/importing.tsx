/** What the forms that bring PGN into a study share. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { codeOf } from "../net/api";
import { useOverdue } from "../net/useAnswer";
import { useTask } from "../ui/forms";
import { Fault, toast } from "../ui/messages";
import { useLatest } from "../ui/store";
import { explain } from "../ui/words";
import { type Addition, cutName, useAddition } from "./api";
import type { GrownStudy, PgnFault } from "./types";

/** A name for a study that is made of this file, if the file gives none. */
export const nameOfFile = ({ name }: File) => cutName(name.replace(/\.pgn$/i, ""));

export const warningWords = ({ line, error, reason }: PgnFault) =>
  t("place-line", { line, reason: explain(error, reason) });

/** `run` adds to `study`, or makes one. `progress` says how that goes and, after a faulty game,
 * offers to go on without it. */
export function useImport(study: string | undefined, onDone: (grown: GrownStudy) => void) {
  const { busy, error, run: start } = useTask();
  const [faulty, setFaulty] = useState<Addition>();
  const slow = useOverdue(busy);
  const add = useAddition();
  const done = useLatest(onDone);
  const run = (given: Addition | (() => Promise<Addition>)) =>
    start(async () => {
      setFaulty(undefined);
      const addition = typeof given === "function" ? await given() : given;
      const grown = await add(study, addition).catch((fault: unknown) => {
        if (codeOf(fault) === "bad_pgn" && !addition.skip_faulty) setFaulty(addition);
        throw fault;
      });
      const [first] = grown.warnings;
      const warnings = [
        first && warningWords(first),
        grown.skipped.length > 0 && t("study-skipped", { count: grown.skipped.length }),
        grown.guessed_encoding && t("study-guessed-encoding"),
      ].filter(Boolean);
      if (warnings.length > 0) toast(warnings.join(" "));
      done.current(grown);
    });
  const progress = (
    <>
      <Fault>{error}</Fault>
      {faulty && (
        <button type="button" onClick={() => run({ ...faulty, skip_faulty: true })}>
          {t("study-skip-faulty")}
        </button>
      )}
      {slow && <p class="note">{t("analysis-waiting")}</p>}
    </>
  );
  return { busy, run, progress };
}
