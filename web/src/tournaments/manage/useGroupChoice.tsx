import { useState } from "preact/hooks";
import { useGroups } from "../../host/parts";
import { t } from "../../i18n/messages";
import { profile } from "../../net/me";
import { Select } from "../../ui/forms";
import { inQuery } from "../../ui/router";
import { useStore } from "../../ui/store";

/** The group for a new tournament, if any, and the field in which to choose it. */
export function useGroupChoice() {
  const host = useStore(profile)?.role === "host";
  const groups = useGroups().value?.groups.filter(({ organiser }) => organiser || host) ?? [];
  const [chosen, setChosen] = useState(inQuery("group"));
  const group = chosen ?? (groups.length === 1 ? groups[0]?.id : undefined) ?? "";
  const field = groups.length > 0 && (
    <Select
      label={t("manage-group")}
      options={[["", t("manage-no-group")], ...groups.map(({ id, name }) => [id, name] as const)]}
      value={group}
      onChange={setChosen}
    />
  );
  return { group: group || undefined, field };
}
