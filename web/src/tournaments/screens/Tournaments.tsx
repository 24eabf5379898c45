/** The screen with all of a player's tournaments. */
import { t } from "../../i18n/messages";
import { useOrganises } from "../../net/me";
import { player } from "../../net/players";
import { Problem } from "../../ui/messages";
import { useTitle } from "../../ui/router";
import { useStore } from "../../ui/store";
import { ImportTrf } from "../manage/ImportTrf";
import { NewLink, Pages } from "./lists";

export function Tournaments() {
  const organises = useOrganises();
  useTitle(t("header-tournaments"));
  if (!useStore(player))
    return <Problem title={t("header-tournaments")}>{t("tournament-sign-in")}</Problem>;
  return (
    <div class="home tournament">
      <div class="welcome">
        <h1>{t("header-tournaments")}</h1>
        {organises && (
          <div class="row wrap">
            <NewLink />
            <ImportTrf />
          </div>
        )}
      </div>
      <section class="games" aria-label={t("tournament-now")}>
        <h2 class="caption">{t("tournament-now")}</h2>
        <Pages query="status=unfinished" empty={t("tournament-none-now")} />
      </section>
      <section class="games" aria-label={t("tournament-finished")}>
        <h2 class="caption">{t("tournament-finished")}</h2>
        <Pages query="status=over" empty={t("tournament-none-finished")} />
      </section>
    </div>
  );
}
