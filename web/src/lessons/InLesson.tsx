/** What every screen has of lessons. Their code is fetched only for a player who is in a group. */
import { profile } from "../net/me";
import { lazy } from "../ui/lazy";
import { useStore } from "../ui/store";

const LessonBar = lazy(() => import("./LessonBar"), "LessonBar", true);

export const InLesson = () => (useStore(profile)?.groups.length ? <LessonBar /> : null);
