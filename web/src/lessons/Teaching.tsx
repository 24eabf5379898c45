/** The teacher's screen of a lesson. */
import { useEffect, useState } from "preact/hooks";
import { useAwaited } from "../account/visitors";
import { POLL_EVERY, Reading, WayBack } from "../host/parts";
import type { FullGroup } from "../host/types";
import { listed } from "../i18n/formats";
import { t } from "../i18n/messages";
import { post, send } from "../net/api";
import { profile } from "../net/me";
import { player } from "../net/players";
import { usePolled } from "../net/usePolled";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, Problem } from "../ui/messages";
import { inQuery, navigate, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { lessons, teaches } from "./feed";
import { forgetPresenting, startPresenting } from "./presenting";
import { presentIn, RoundDialog } from "./RoundDialog";
import { type Lesson, type Round, routeOf } from "./types";
import { Wall } from "./Wall";

interface Props {
  group: FullGroup;
  lesson: Lesson | null;
  onChange: () => void;
}

/** The study from which the teacher came, or else the position from which the round began. */
function boardOf(round?: Round | null) {
  const study = inQuery("study");
  if (study) return `/studies/${study}`;
  if (!round) return "/analysis";
  const { variant, fen } = round.options;
  return `/analysis?${new URLSearchParams({ variant, fen }).toString()}`;
}

function Tools({ group, lesson, onChange }: Props) {
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useTask();
  const [route, round] = [routeOf(group.id), lesson?.round];
  const change = (task: () => Promise<unknown>) => () => run(() => task().finally(onChange));
  const running = round?.games.some(({ status }) => status === "active");
  const mayEnd = async (title: string) =>
    !running || confirm({ title, text: t("lesson-ending-text"), yes: t("lesson-end-games") });
  const callBack = async () => {
    if (await mayEnd(t("lesson-call-back-question")))
      await post(`${route}/rounds/${round?.number ?? 0}/end`);
  };
  const end = async () => {
    if (!(await mayEnd(t("lesson-end-question")))) return;
    forgetPresenting(group.id);
    await send("DELETE", route);
  };
  const lead = () => {
    startPresenting(group.id);
    navigate(boardOf(round));
  };
  const seated = new Set(round?.games.flatMap(({ players }) => players));
  const late = round?.playing ? presentIn(group).filter(({ id }) => !seated.has(id)) : [];
  return (
    <>
      <div class="row wrap">
        {round?.playing && (
          <button class="primary" disabled={busy} onClick={change(callBack)}>
            {t("lesson-call-back")}
          </button>
        )}
        <Button icon="people" label={t("lesson-follow-me")} onClick={lead} />
        <Button icon="shuffle" label={t("lesson-new-games")} onClick={() => setAsking(true)} />
        {lesson && (
          <button class="quiet" disabled={busy} onClick={change(end)}>
            {t("lesson-end")}
          </button>
        )}
      </div>
      {late.length > 0 && (
        <div class="lesson-bar">
          <p>{t("lesson-latecomers", { names: listed(late.map(({ name }) => name)) })}</p>
          <button
            disabled={busy}
            onClick={change(() => post(`${route}/rounds/${round?.number ?? 0}/latecomers`))}
          >
            {t("lesson-add-latecomers")}
          </button>
        </div>
      )}
      <Fault>{error}</Fault>
      {asking && <RoundDialog groups={[group]} onClose={() => setAsking(false)} />}
    </>
  );
}

function Room({ id }: { id: string }) {
  const members = usePolled<FullGroup>(`/groups/${id}`, POLL_EVERY);
  // A host who is not in the group gets no notices.
  const reading = usePolled<{ lesson: Lesson | null }>(routeOf(id), POLL_EVERY);
  const { refresh } = reading;
  const [group, lesson] = [members.value, reading.value?.lesson];
  useEffect(() => lessons.subscribe(refresh), [refresh]);
  useAwaited(!!lesson, lesson?.ends_at ?? 0);
  useTitle(t("lesson-title"));
  if (!group) return <Reading of={members} />;
  if (lesson === undefined) return <Reading of={reading} />;
  const round = lesson?.round;
  return (
    <div class="teaching stack">
      <WayBack to={`/groups/${id}`} label={group.name} />
      <div>
        <h1>{t("lesson-title")}</h1>
        <p class="muted">{t("lesson-present", { count: presentIn(group).length })}</p>
      </div>
      <Reading of={reading} />
      <Tools group={group} lesson={lesson} onChange={refresh} />
      {!round && <p class="muted">{t("lesson-how")}</p>}
      {round?.playing && <p class="muted small">{t("lesson-tap-board")}</p>}
      {round && <Wall group={id} games={round.games} />}
    </div>
  );
}

export function Teaching({ group }: { group: string }) {
  const [signedIn, me] = [useStore(player), useStore(profile)];
  if (!signedIn)
    return <Problem title={t("host-sign-in-first")}>{t("host-group-for-members")}</Problem>;
  if (!me) return <p class="loading">{t("loading")}</p>;
  if (!teaches(group)) return <Problem title={t("lesson-title")}>{t("lesson-not-yours")}</Problem>;
  return <Room id={group} />;
}
