/** How a game ended that never began. */
import { lookUp, rich, t } from "../i18n/messages";
import type { GameEvent } from "../net/types";
import { Problem } from "../ui/messages";
import type { Table } from "./session";

export function CalledOff({ table: { game, events } }: { table: Table }) {
  const abort: (GameEvent & { player?: string }) | undefined = events.find(
    ({ type }) => type === "abort",
  );
  const reason = abort?.reason ?? "";
  const guest = game.invited.find((one) => one && one.id === abort?.player);
  if (guest) {
    return (
      <Problem title={t("game-declined-title")}>
        {rich("game-declined", { name: <bdi>{guest.name ?? t("former-player")}</bdi> })}{" "}
        {lookUp(`game-declined-${reason}`)}
      </Problem>
    );
  }
  return (
    <Problem title={t("game-called-off")}>
      {lookUp(`game-cause-${reason}`) ?? t("game-cancelled")}
    </Problem>
  );
}
