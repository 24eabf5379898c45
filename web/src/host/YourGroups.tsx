import { t } from "../i18n/messages";
import { profile } from "../net/me";
import { useStore } from "../ui/store";
import { GroupRows } from "./GroupRows";

/** On the home screen. For a player in no group, it takes no room. */
export function YourGroups() {
  const groups = useStore(profile)?.groups;
  return groups?.length ? (
    <section class="games" aria-label={t("host-your-groups")}>
      <h2 class="caption">{t("host-your-groups")}</h2>
      <GroupRows groups={groups} />
    </section>
  ) : null;
}
