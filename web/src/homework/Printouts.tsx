/** Homework on paper: the worksheet, its answers, and a sheet for each child. */
import { useEffect, useState } from "preact/hooks";
import { MiniBoard } from "../chess/MiniBoard";
import { numbered } from "../chess/numbered";
import { useFairyPieces } from "../chess/pieces";
import { Reading, WayBack } from "../host/parts";
import { t, type Translate, wordsIn } from "../i18n/messages";
import { useFetched } from "../net/useFetched";
import { translatedName } from "../studies/api";
import { Check } from "../ui/forms";
import { Printout } from "../ui/print";
import { bottomOf, exerciseName, isSolved, Sign, taskOf } from "./parts";
import { dueWords } from "./Rows";
import type { Homework, Pupil, Results, Worksheet } from "./types";

export const PRINTOUTS = ["worksheet", "answers", "sheets"] as const;

type Exercises = Worksheet["exercises"];

interface DiagramsProps {
  exercises: Exercises;
  words: Translate;
  wanted?: (index: number) => boolean;
}

function Diagrams({ exercises, words, wanted = () => true }: DiagramsProps) {
  return (
    <ol class="diagrams">
      {exercises.map((exercise, index) => {
        const step = exercise.steps.at(-1);
        if (!step || !wanted(index)) return null;
        const bottom = bottomOf(exercise);
        const files = Array.from(bottom === "w" ? "abcdefgh" : "hgfedcba");
        const ranks = Array.from(bottom === "w" ? "87654321" : "12345678");
        return (
          <li key={index}>
            <p>
              <b>{index + 1}.</b> <bdi>{translatedName(exercise.name, words)}</bdi>
            </p>
            <div class="diagram" dir="ltr" aria-hidden="true">
              <div>
                {ranks.map((rank) => (
                  <span key={rank}>{rank}</span>
                ))}
              </div>
              <MiniBoard fen={step.fen} bottom={bottom} shapes={step.shapes} />
              <div>
                {files.map((file) => (
                  <span key={file}>{file}</span>
                ))}
              </div>
            </div>
            <p class="small">{taskOf(exercise, words)}</p>
            <p class="small" dir="auto">
              {exercise.steps.flatMap(({ comment }) => comment ?? []).join(" ")}
            </p>
            <div class="blank" />
          </li>
        );
      })}
    </ol>
  );
}

const Answers = ({ exercises }: { exercises: Exercises }) => (
  <table class="answers">
    <tbody>
      {exercises.map(({ name, steps, solution }, index) => (
        <tr key={index}>
          <th scope="row">{index + 1}</th>
          <td>
            <bdi>{translatedName(name)}</bdi>
          </td>
          <td dir="ltr">
            {numbered(
              steps.at(-1)?.fen ?? "",
              solution.map((san) => ({ san })),
            )}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

function Heading({ homework: { name, due }, words }: { homework: Homework; words: Translate }) {
  return (
    <div>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {due && <p>{dueWords(due, words)}</p>}
    </div>
  );
}

/** The words of a child's own language. Until they come, and if they cannot, the page's. */
function useWordsIn(language: string | null) {
  const [loaded, setLoaded] = useState<{ language: string; words: Translate }>();
  useEffect(() => {
    if (language)
      wordsIn(language).then(
        (words) => setLoaded({ language, words }),
        () => setLoaded(undefined),
      );
  }, [language]);
  return loaded ?? { language: undefined, words: t };
}

function Sheet(props: { homework: Homework; pupil: Pupil; diagrams?: Exercises }) {
  const { homework, pupil, diagrams } = props;
  const { results } = pupil;
  const { language, words } = useWordsIn(pupil.language);
  const dir = words("text-direction") === "rtl" ? "rtl" : "ltr";
  const done = results.filter(isSolved).length;
  return (
    <section class="pupil-sheet stack" lang={language} dir={dir}>
      <h1>
        <bdi>{pupil.name}</bdi>
      </h1>
      <Heading homework={homework} words={words} />
      <p>{words("homework-solved-count", { done, count: results.length })}</p>
      <ol class="pupil-results">
        {results.map((result, index) => (
          <li key={index}>
            <Sign result={result} />
            <span>
              {index + 1}.{" "}
              <bdi>{exerciseName(homework.exercises[index]?.name ?? "", index, words)}</bdi>
            </span>
            <span class="muted small">{words(`homework-result-${result}`)}</span>
          </li>
        ))}
      </ol>
      {diagrams && (
        <Diagrams
          exercises={diagrams}
          words={words}
          wanted={(index) => !isSolved(results[index] ?? "new")}
        />
      )}
    </section>
  );
}

export function Printouts(props: { homework: Homework; what: (typeof PRINTOUTS)[number] }) {
  const { homework, what } = props;
  const route = `/homework/${homework.id}`;
  const worksheet = useFetched<Worksheet>(`${route}/worksheet`);
  const results = useFetched<Results>(what === "sheets" ? `${route}/results` : null);
  const [withDiagrams, setWithDiagrams] = useState(false);
  const exercises = worksheet.value?.exercises;
  useFairyPieces(exercises?.find(({ pieces }) => Object.keys(pieces).length > 0)?.pieces);
  const tools = (
    <>
      <WayBack to={route} label={t("back")} />
      {what === "sheets" && (
        <Check
          label={t("homework-with-diagrams")}
          value={withDiagrams}
          onChange={setWithDiagrams}
        />
      )}
    </>
  );
  const title = t(`homework-print-${what}`);
  return (
    <Printout title={`${homework.name} · ${title}`} tools={tools}>
      <Reading of={what === "sheets" && worksheet.value ? results : worksheet} />
      {exercises && what !== "sheets" && (
        <div class="stack">
          <div class="row spread wrap">
            <Heading homework={homework} words={t} />
            {what === "answers" ? (
              <h1>{title}</h1>
            ) : (
              <p class="blank name-line">{t("person-name")}</p>
            )}
          </div>
          {what === "answers" ? (
            <Answers exercises={exercises} />
          ) : (
            <Diagrams exercises={exercises} words={t} />
          )}
        </div>
      )}
      {results.value?.players.length === 0 && <p>{t("homework-no-members")}</p>}
      {results.value?.players.map((pupil) => (
        <Sheet
          key={pupil.id}
          homework={homework}
          pupil={pupil}
          diagrams={withDiagrams ? exercises : undefined}
        />
      ))}
    </Printout>
  );
}
