/** Giving a study's chapters to a group, or to oneself for practice. */
import { useEffect, useState } from "preact/hooks";
import { Reading, useGroups, WayBack } from "../host/parts";
import { isolated } from "../i18n/formats";
import { t } from "../i18n/messages";
import { post, randomId } from "../net/api";
import { useCreation } from "../net/useCreation";
import { persist, useFetched } from "../net/useFetched";
import { chapterName, studyUrl } from "../studies/api";
import { warningWords } from "../studies/importing";
import { NameField } from "../studies/NameField";
import { StudyChoice } from "../studies/StudyChoice";
import type { Study } from "../studies/types";
import { Check, Choice, Field, Select, useTask } from "../ui/forms";
import { Fault, Problem } from "../ui/messages";
import { inQuery, Link, navigate, useTitle } from "../ui/router";
import { explain } from "../ui/words";
import { type Chosen, FirstSet, PuzzleFile } from "./sources";
import type { Homework } from "./types";

const SOURCES = ["study", "first-set", "file"] as const;

function Order({ study }: { study: Study }) {
  const reading = useGroups();
  const groups = reading.value?.groups.filter(({ organiser }) => organiser);
  const [chosen, setGroup] = useState(inQuery("group"));
  const group = chosen ?? groups?.[0]?.id ?? "";
  const [name, setName] = useState(study.name);
  const [due, setDue] = useState("");
  const all = study.chapters.filter(({ plies }) => plies > 0).map(({ id }) => id);
  const [chapters, setChapters] = useState(all);
  const { busy, error, submit } = useTask();
  const create = useCreation();

  const give = async () => {
    const order = { study: study.id, chapters, name, ...(group && { group, due }) };
    navigate(`/homework/${(await create<Homework>("/homework", order)).id}`, true);
  };
  const toggle = (id: string, on: boolean) =>
    setChapters(on ? [...chapters, id] : chapters.filter((other) => other !== id));
  if (!groups) return <Reading of={reading} />;
  return (
    <form class="stack" onSubmit={submit(give)}>
      <fieldset class="columns">
        <legend>{t("homework-exercises")}</legend>
        <Check
          label={t("homework-all-chapters")}
          value={all.length > 0 && chapters.length === all.length}
          onChange={(on) => setChapters(on ? all : [])}
        />
        <div class="name-list">
          {study.chapters.map((chapter, index) => {
            const label = `${index + 1}. ${isolated(chapterName(chapter, index))}`;
            return chapter.plies > 0 ? (
              <Check
                key={chapter.id}
                label={label}
                value={chapters.includes(chapter.id)}
                onChange={(on) => toggle(chapter.id, on)}
              />
            ) : (
              <p key={chapter.id} class="check muted">
                {t("homework-no-moves", { chapter: label })}
              </p>
            );
          })}
        </div>
      </fieldset>
      <Link to={studyUrl(study.id)}>{t("homework-open-study")}</Link>
      <div class="row wrap end">
        <NameField value={name} onChange={setName} required />
        <Select
          label={t("homework-for")}
          value={group}
          options={[
            ...groups.map((one) => [one.id, one.name] as const),
            ["", t("homework-for-myself")],
          ]}
          onChange={setGroup}
        />
        {group && (
          <Field type="date" label={t("homework-due-field")} value={due} onChange={setDue} />
        )}
      </div>
      {group && study.group === group && <p class="note">{t("homework-study-shared")}</p>}
      <Fault>{error}</Fault>
      <button class="primary" disabled={busy || chapters.length === 0}>
        {group ? t("homework-give", { count: chapters.length }) : t("homework-practise")}
      </button>
    </form>
  );
}

export function NewHomework() {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("study");
  const [chosen, setChosen] = useState<Partial<Chosen>>({ id: inQuery("study") });
  const { id, skipped = [], warnings = [] } = chosen;
  const reading = useFetched<Study>(id ? studyUrl(id) : null);
  useTitle(t("homework-new"));
  const choose = (study?: Chosen) => {
    setChosen(study ?? {});
    setSource("study");
  };
  return (
    <div class="console stack">
      <WayBack to="/homework" label={t("homework-all")} />
      <h1>{t("homework-new")}</h1>
      <div class="card stack">
        <Choice
          label={t("homework-source")}
          value={source}
          options={SOURCES.map((one) => [one, t(`homework-source-${one}`)] as const)}
          onChange={setSource}
        />
        {source === "first-set" && <FirstSet onStudy={choose} />}
        {source === "file" && <PuzzleFile onStudy={choose} />}
        {source === "study" && (
          <>
            <StudyChoice value={id} onChange={choose} />
            {skipped[0] && (
              <p class="note">
                {t("homework-rows-skipped", { count: skipped.length, line: skipped[0].line })}
              </p>
            )}
            {warnings[0] && <p class="note">{warningWords(warnings[0])}</p>}
            {id && <Reading of={reading} />}
            {reading.value && <Order key={id} study={reading.value} />}
          </>
        )}
      </div>
    </div>
  );
}

/** Makes exercises of all of a study's chapters, and opens them. */
export function Practise() {
  const [fault, setFault] = useState<unknown>();
  useEffect(() => {
    const chapters = inQuery("chapters")?.split(",");
    const order = { study: inQuery("study") ?? "", chapters, key: randomId() };
    return persist(
      () => post<Homework>("/homework", order),
      ({ id }) => navigate(`/homework/${id}`, true),
      setFault,
    );
  }, []);
  if (fault) return <Problem title={t("homework-practice")}>{explain(fault)}</Problem>;
  return <p class="loading">{t("loading")}</p>;
}
