import { NotFound } from "../account/NotFound";
import { t } from "../i18n/messages";
import { ApiError } from "../net/api";
import { player } from "../net/players";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";

/** Stands in for a screen whose tournament has not been read. */
export function Unopened({ fault }: { fault: unknown }) {
  if (fault instanceof ApiError && fault.status === 404) {
    return (
      <NotFound title={t("tournament-not-found")}>
        {player.value ? t("tournament-not-found-ask") : t("tournament-not-found-sign-in")}
      </NotFound>
    );
  }
  return fault ? <Fault>{explain(fault)}</Fault> : <p class="loading">{t("tournament-opening")}</p>;
}
