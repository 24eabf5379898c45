/** Small parts that every game's screen has. */
import { t } from "../i18n/messages";
import { link, storageDown } from "../net/socket";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import type { Table } from "./session";
import { accountOf, seatName } from "./words";

export function PlayerName({ table: { game, mine }, seat }: { table: Table; seat: number }) {
  const holder = game.seats[seat];
  const away = game.status === "active" && !mine.includes(seat) && holder?.connected === false;
  const account = accountOf(game, seat);
  const name = <bdi>{seatName(game, seat)}</bdi>;
  // A slip of the finger must not take a player out of their game.
  const linked = holder?.id && holder.name && (game.status === "over" || mine.length === 0);
  return (
    <span class="name">
      {linked ? <Link to={`/players/${holder.id ?? ""}`}>{name}</Link> : name}
      {account && <bdi class="account">({account})</bdi>}
      {away && <span class="tag">{t("game-away-tag")}</span>}
    </span>
  );
}

/** Says why an action of ours has not been confirmed yet. */
export function PendingNote({ table: { pending } }: { table: Table }) {
  const online = useStore(link) === "open";
  const unsaved = useStore(storageDown);
  const waiting = unsaved ? t("game-unsaved") : t("game-unanswered");
  return (
    <div role="status" class="pending">
      {pending?.late && <p>{online ? waiting : t("game-unsent")}</p>}
    </div>
  );
}
