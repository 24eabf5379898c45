/** What must be seen whichever pane is open. */
import type { ComponentChildren } from "preact";
import { rich, t } from "../i18n/messages";
import { useOverdue } from "../net/useAnswer";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import type { Current } from "./notebook/current";
import { opening } from "./notebook/open";
import { isOwnRunningGame, isRunningTournamentGame } from "./notebook/source";
import { useShortage } from "./notebook/storage";

interface Props {
  now: Current;
  waiting: boolean;
  error?: string;
  children: ComponentChildren;
}

export function Notices({ now, waiting, error, children }: Props) {
  const shortage = useShortage(now.owner);
  const slow = useOverdue(!!useStore(opening) || waiting);
  return (
    <div class="notices" role="status">
      {children}
      {shortage && <p class="fault">{t(`analysis-full-${shortage}`)}</p>}
      {error && <p class="fault">{error}</p>}
      {slow && <p class="note">{t("analysis-waiting")}</p>}
      {isRunningTournamentGame(now) && !isOwnRunningGame(now) && (
        <p class="note">{t("analysis-off-tournament")}</p>
      )}
      {isOwnRunningGame(now) && (
        <p class="note">
          {rich("analysis-off-own-game", {
            game: <Link to={`/g/${now.notebook.source?.id ?? ""}`}>{t("analysis-your-game")}</Link>,
          })}
        </p>
      )}
    </div>
  );
}
