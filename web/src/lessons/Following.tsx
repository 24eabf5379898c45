/** The teacher's board, on a member's screen or a projector. */
import { useAwaited } from "../account/visitors";
import { colorFromKey, colorKey, turnOf } from "../chess/fen";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { Problem } from "../ui/messages";
import { Link, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { lessons, useLesson } from "./feed";
import { StillBoard } from "./StillBoard";
import type { Lesson, ShownPosition } from "./types";

/** Between presentations, it is the position from which the round began. */
function positionOf({ presentation, round }: Lesson): ShownPosition | undefined {
  if (presentation || !round) return presentation?.position;
  const { variant, fen } = round.options;
  return { variant, fen, orientation: colorKey(turnOf(fen)), shapes: [] };
}

function Show({ lesson, position }: { lesson: Lesson; position: ShownPosition }) {
  const { variant, fen, orientation, shapes } = position;
  useTitle(t("lesson-title"));
  useAwaited(true, lesson.ends_at);
  return (
    <div class="following">
      <StillBoard
        variant={variant}
        shown={position}
        bottom={colorFromKey(orientation)}
        shapes={shapes}
      />
      <div class="stack">
        <div>
          <h1>
            <bdi>{lesson.group.name}</bdi>
          </h1>
          <p class="muted">{t(lesson.presentation ? "lesson-showing" : "lesson-wait")}</p>
        </div>
        <p aria-live="polite">{t("position-to-move", { color: colorKey(turnOf(fen)) })}</p>
        <Link to="/" class="button">
          {t("lesson-leave")}
        </Link>
      </div>
    </div>
  );
}

export function Following({ group }: { group: string }) {
  const [signedIn, all, lesson] = [useStore(player), useStore(lessons), useLesson(group)];
  const position = lesson && positionOf(lesson);
  if (!signedIn)
    return <Problem title={t("host-sign-in-first")}>{t("host-group-for-members")}</Problem>;
  if (!all) return <p class="loading">{t("loading")}</p>;
  if (!position) return <Problem title={t("lesson-none")}>{t("lesson-none-text")}</Problem>;
  return <Show lesson={lesson} position={position} />;
}
