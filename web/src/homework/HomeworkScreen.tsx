/** All that is under /homework. */
import { useState } from "preact/hooks";
import { Reading, usePages, WayBack } from "../host/parts";
import { t } from "../i18n/messages";
import { codeOf } from "../net/api";
import { profile } from "../net/me";
import { player } from "../net/players";
import { useFetched } from "../net/useFetched";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/messages";
import { inQuery, Link, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { NewHomework, Practise } from "./NewHomework";
import { PRINTOUTS, Printouts } from "./Printouts";
import { LeftOut, Results } from "./Results";
import { isTeacherOf, LIST_EVERY, Rows } from "./Rows";
import { Delete } from "./Settings";
import { Solver } from "./Solver";
import type { Homework, Summary } from "./types";

function List() {
  const group = inQuery("group");
  const query = group ? `?group=${encodeURIComponent(group)}` : "";
  const list = usePages<Summary>(`/homework${query || "?group="}`, "homework", LIST_EVERY);
  const items = list.value?.items;
  const groupName = useStore(profile)?.groups.find(({ id }) => id === group)?.name;
  useTitle(t("homework-title"));
  return (
    <div class="console stack">
      {group && <WayBack to={`/groups/${group}`} label={groupName ?? t("back")} />}
      <div class="row wrap spread">
        <h1>{t("homework-title")}</h1>
        <Link to={`/homework/new${query}`} class="button primary">
          <Icon name="plus" />
          {t("homework-new")}
        </Link>
      </div>
      <Reading of={list} />
      {items?.length === 0 && <p class="empty">{t("homework-none")}</p>}
      {!!items?.length && <Rows items={items} />}
      {list.more}
    </div>
  );
}

function One({ id, more, what }: { id: string; more?: string; what?: string }) {
  const reading = useFetched<Homework>(`/homework/${id}`);
  const [changed, setChanged] = useState<Homework>();
  const homework = changed ?? reading.value;
  const printout = PRINTOUTS.find((one) => more === "print" && one === what);
  if (codeOf(reading.fault) === "not_found")
    return <Problem title={t("homework-missing")}>{t("homework-missing-advice")}</Problem>;
  if (!homework) return <Reading of={reading} />;
  if (printout) return <Printouts homework={homework} what={printout} />;
  if (isTeacherOf(homework) && !more) return <Results homework={homework} onChange={setChanged} />;
  return (
    <Solver homework={homework} first={Number(more)}>
      {isTeacherOf(homework) && <WayBack to={`/homework/${id}`} label={t("homework-results")} />}
      {!homework.group && (
        <>
          <LeftOut homework={homework} />
          <Delete homework={homework} />
        </>
      )}
    </Solver>
  );
}

export function HomeworkScreen({ at }: { at: string }) {
  const [, , id, more, what] = at.split("/");
  if (!useStore(player))
    return <Problem title={t("homework-title")}>{t("homework-sign-in")}</Problem>;
  if (id === "new") return <NewHomework />;
  if (id === "practise") return <Practise />;
  return id ? <One id={id} more={more} what={what} /> : <List />;
}
