/** What the others can do about a player who has walked away. */
import { useEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { post } from "../net/api";
import { link } from "../net/socket";
import type { Game } from "../net/types";
import { announce, report } from "../ui/messages";
import { useStore } from "../ui/store";
import { useSecondsUntil } from "./countdown";
import type { Table } from "./session";
import { seatName } from "./words";

/** The seat to move if it may be missing, and the seconds until it counts as absent. */
export function useAbsence({ game, mine }: Table): { seat: number; seconds: number } | null {
  const online = useStore(link) === "open";
  const absent = online && game.status === "active" ? game.absent : null;
  const seconds = useSecondsUntil(absent?.at ?? 0);
  const due = absent && seconds === 0 && !mine.includes(absent.seat) && seatName(game, absent.seat);
  useEffect(() => {
    if (due) announce(t("game-away", { name: due }));
  }, [due]);
  return absent && { seat: absent.seat, seconds };
}

export function settleAbsence(game: Game, seat: number, action: "forfeit" | "computer") {
  post(`/games/${game.id}/absence`, { seat, action }).catch(report);
}

export function putAside(game: Game) {
  post(`/games/${game.id}/aside`).catch(report);
}

export const canPutAside = ({ game, mine }: Table) =>
  game.status === "active" &&
  mine.length > 0 &&
  !game.state.time_left &&
  !game.aside &&
  !game.tournament;

export const AsideNote = ({ game }: { game: Game }) =>
  game.aside && game.status === "active" ? <p class="note">{t("game-aside")}</p> : null;
