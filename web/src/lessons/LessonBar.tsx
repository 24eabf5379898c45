/** A line above every other screen, with the way back to a lesson that is going on. */
import type { ComponentChildren } from "preact";
import { useAwaited } from "../account/visitors";
import { rich, t } from "../i18n/messages";
import { profile } from "../net/me";
import { PUBLIC_SCREEN } from "../tournaments/play/arrivals";
import { report } from "../ui/messages";
import { Link, path } from "../ui/router";
import { useStore } from "../ui/store";
import { lessons, teaches } from "./feed";
import { hasBoard, stopPresenting, usePresenting } from "./presenting";
import { ownGame } from "./pupil";
import { type Lesson, routeOf } from "./types";

function Bar({ words, children }: { words: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="lesson-bar">
      <p role="status">{words}</p>
      {children}
    </div>
  );
}

function ForTeacher({ lesson, at }: { lesson: Lesson; at: string }) {
  const { group, presentation, round } = lesson;
  const [own, onBoard] = [usePresenting(), useStore(hasBoard)];
  const name = <bdi>{group.name}</bdi>;
  if (at === `/lesson/${group.id}` || (onBoard && own?.group === group.id)) return null;
  if (presentation)
    return (
      <Bar words={rich("lesson-followed", { name })}>
        <button onClick={() => void stopPresenting(group.id).catch(report)}>
          {t("lesson-stop")}
        </button>
      </Bar>
    );
  if (!round?.playing || at === routeOf(group.id)) return null;
  return (
    <Bar words={rich("lesson-playing", { name })}>
      <Link to={routeOf(group.id)} class="button">
        {t("lesson-see-boards")}
      </Link>
    </Bar>
  );
}

function ForPupil({ lesson, at }: { lesson: Lesson; at: string }) {
  const [board, game] = [`/lesson/${lesson.group.id}`, ownGame(lesson)];
  // They may be thinking, or have finished and be waiting to be called back.
  const { round } = lesson;
  const atGame = !!round?.playing && round.games.some(({ id }) => at === `/g/${id}`);
  useAwaited(atGame, round?.number ?? 0);
  if (game && at !== `/g/${game.id}`)
    return (
      <Bar words={t("lesson-game-waits")}>
        <Link to={`/g/${game.id}`} class="button primary">
          {t("lesson-go-to-game")}
        </Link>
      </Bar>
    );
  if (!lesson.presentation || at === board) return null;
  return (
    <Bar words={t("lesson-showing")}>
      <Link to={board} class="button primary">
        {t("lesson-look")}
      </Link>
    </Bar>
  );
}

export function LessonBar() {
  const [all, me, at] = [useStore(lessons), useStore(profile), useStore(path)];
  if (!me || PUBLIC_SCREEN.test(at)) return null;
  return (
    <>
      {all?.map((lesson) => {
        const Part = teaches(lesson.group.id) ? ForTeacher : ForPupil;
        return <Part key={lesson.group.id} lesson={lesson} at={at} />;
      })}
    </>
  );
}
