/** What every screen has of lessons. Their code is fetched only for a player who is in a group. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { profile } from "../net/me";
import { toast } from "../ui/messages";
import { useStore } from "../ui/store";

export function InLesson() {
  const inGroup = !!useStore(profile)?.groups.length;
  const [loaded, setLoaded] = useState<{ LessonBar: ComponentType }>();
  useEffect(() => {
    if (inGroup) import("./LessonBar").then(setLoaded, () => toast(t("screen-not-loaded")));
  }, [inGroup]);
  return loaded ? <loaded.LessonBar /> : null;
}
