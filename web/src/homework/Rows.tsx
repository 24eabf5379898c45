/** Homework in a list. The home screen loads this file, so it imports no screen. */
import { t, type Translate } from "../i18n/messages";
import { profile } from "../net/me";
import { usePolled } from "../net/usePolled";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import type { Summary } from "./types";

/** A whole class may have the home screen open, behind one address. */
export const LIST_EVERY = 15_000;
const MOST_AT_HOME = 3;

export const isTeacherOf = ({ group, can_manage }: Summary) => can_manage && !!group;

/** With a time, the date is read in the device's own time zone. */
export const dueWords = (due: string, words: Translate = t) =>
  words("homework-due", { date: new Date(`${due}T12:00`) });

export function Rows({ items }: { items: Summary[] }) {
  const groups = useStore(profile)?.groups;
  return (
    <ul class="card rows">
      {items.map((one) => (
        <li key={one.id}>
          <Link to={`/homework/${one.id}`}>
            <Icon name="pencil" />
            <span class="what">
              <bdi>{one.name}</bdi>
              <span class="muted small">
                <bdi>
                  {one.group
                    ? groups?.find(({ id }) => id === one.group)?.name
                    : t("homework-practice")}
                </bdi>
                {one.due && ` · ${dueWords(one.due)}`}
              </span>
            </span>
            {!isTeacherOf(one) && (
              <span class="tag">
                {t("homework-progress", { done: one.finished, count: one.size })}
              </span>
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** What is left to do, and what the player has given. With no homework, it takes no room. */
export function HomeHomework() {
  const all = usePolled<{ homework: Summary[] }>("/homework", LIST_EVERY).value?.homework;
  if (!all?.length) return null;
  const open = all.filter((one) => isTeacherOf(one) || one.finished < one.size);
  return (
    <section class="games" aria-label={t("homework-title")}>
      <h2 class="caption">{t("homework-title")}</h2>
      {open.length > 0 && <Rows items={open.slice(0, MOST_AT_HOME)} />}
      <Link to="/homework" class="button quiet">
        {t("homework-all")}
      </Link>
    </section>
  );
}
