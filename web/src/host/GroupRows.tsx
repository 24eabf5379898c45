import { t } from "../i18n/messages";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import type { Group } from "./types";

export function GroupRows({ groups }: { groups: (Omit<Group, "size"> & { size?: number })[] }) {
  return (
    <ul class="card rows">
      {groups.map(({ id, name, size, closed }) => (
        <li key={id}>
          <Link to={`/groups/${id}`}>
            <Icon name="people" />
            <span class="what">
              <bdi>{name}</bdi>
              {size !== undefined && (
                <span class="muted small">{t("host-members", { count: size })}</span>
              )}
            </span>
            {closed && <span class="tag">{t("host-closed-group")}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
