/** The teacher's screen: who has solved what. */
import { useMemo } from "preact/hooks";
import { POLL_EVERY, Reading, WayBack } from "../host/parts";
import { listed } from "../i18n/formats";
import { locale, t } from "../i18n/messages";
import { profile } from "../net/me";
import { usePolled } from "../net/usePolled";
import { chapterName } from "../studies/api";
import { download } from "../ui/files";
import { Button, Icon } from "../ui/Icon";
import { Link, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { resultsCsv } from "./csv";
import { exerciseName, isFinished, isSolved, RESULTS, Sign } from "./parts";
import { PRINTOUTS } from "./Printouts";
import { dueWords } from "./Rows";
import { Settings } from "./Settings";
import type { Homework, Pupil, Results as Answer } from "./types";

export function LeftOut({ homework: { left_out } }: { homework: Homework }) {
  const names = left_out.map((chapter) => chapterName(chapter, chapter.number - 1));
  return names.length > 0 ? (
    <p class="note">{t("homework-left-out", { count: names.length, names: listed(names) })}</p>
  ) : null;
}

function Row({ pupil }: { pupil: Pupil }) {
  const state = JSON.stringify([pupil, locale()]);
  // A class has thousands of cells, of which few change between two readings.
  return useMemo(() => {
    const [{ name, results, wrong }] = JSON.parse(state) as [Pupil];
    return (
      <tr>
        <th scope="row">
          <bdi>{name}</bdi>
        </th>
        <td>{results.filter(isSolved).length}</td>
        {results.map((result, index) => {
          const [words, count] = [t(`homework-result-${result}`), wrong[index]];
          const label = count ? t("homework-wrong-moves", { result: words, count }) : words;
          return (
            <td key={index} title={label} aria-label={label}>
              <Sign result={result} />
            </td>
          );
        })}
      </tr>
    );
  }, [state]);
}

function Table({ homework: { id, exercises }, pupils }: { homework: Homework; pupils: Pupil[] }) {
  const solvers = (index: number) =>
    pupils.filter(({ results }) => isSolved(results[index] ?? "new")).length;
  return (
    <div
      class="card homework-results"
      tabIndex={0}
      role="region"
      aria-label={t("homework-results")}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{t("person-name")}</th>
            <th scope="col">{t("homework-solved")}</th>
            {exercises.map(({ name }, index) => (
              <th key={index} scope="col" title={exerciseName(name, index)}>
                <Link to={`/homework/${id}/${index + 1}`}>{index + 1}</Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <Row key={pupil.id} pupil={pupil} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("homework-solved-by")}</th>
            <td />
            {exercises.map((_, index) => (
              <td key={index}>{solvers(index)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

export function Results(props: { homework: Homework; onChange: (homework: Homework) => void }) {
  const { homework } = props;
  const { id, name, due, group } = homework;
  const route = `/homework/${id}`;
  const reading = usePolled<Answer>(`${route}/results`, POLL_EVERY);
  const pupils = reading.value?.players;
  const groupName = useStore(profile)?.groups.find((one) => one.id === group)?.name;
  useTitle(name);
  const done = pupils?.filter(({ results }) => results.every(isFinished)).length;
  return (
    <div class="console stack">
      <WayBack to="/homework" label={t("homework-all")} />
      <div>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="row wrap muted homework-facts">
          {groupName && <bdi>{groupName}</bdi>}
          {due && <span>{dueWords(due)}</span>}
          {pupils && <span>{t("homework-finishers", { done, count: pupils.length })}</span>}
        </p>
      </div>
      <LeftOut homework={homework} />
      <div class="row wrap">
        <Link to={`${route}/1`} class="button">
          {t("homework-try")}
        </Link>
        {PRINTOUTS.map((what) => (
          <Link key={what} to={`${route}/print/${what}`} class="button">
            <Icon name="print" />
            {t(`homework-print-${what}`)}
          </Link>
        ))}
        <Button
          icon="download"
          label={t("homework-csv")}
          disabled={!pupils}
          onClick={() => download(`${name}.csv`, resultsCsv(homework, pupils ?? []))}
        />
      </div>
      <Reading of={reading} />
      {pupils?.length === 0 && <p class="empty">{t("homework-no-members")}</p>}
      <ul class="row wrap small homework-facts">
        {RESULTS.map((result) => (
          <li key={result}>
            <Sign result={result} /> {t(`homework-result-${result}`)}
          </li>
        ))}
      </ul>
      {!!pupils?.length && <Table homework={homework} pupils={pupils} />}
      <Settings {...props} />
    </div>
  );
}
