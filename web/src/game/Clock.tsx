import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { link, storageDown } from "../net/socket";
import { classes } from "../ui/forms";
import { announce } from "../ui/messages";
import { play } from "../ui/sound";
import { useStore } from "../ui/store";
import type { Table } from "./session";

const LOW = 10_000;

function reading(ms: number): string {
  if (ms < LOW) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (number: number) => String(number % 60).padStart(2, "0");
  if (hours >= 24) return t("game-clock-days", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

interface Props {
  table: Pick<Table, "game" | "receivedAt" | "mine">;
  seat: number;
  /** How long after the snapshot came a running clock begins to count. */
  wait?: number;
}

export function Clock({ table, seat, wait = 0 }: Props) {
  const { state, status } = table.game;
  const stopped = useStore(storageDown);
  const offline = useStore(link) !== "open";
  // Without a link nobody here knows the time, as the server stops the clocks while it is down.
  // They stand still until the next snapshot.
  const lostAt = useRef(0);
  if (offline && lostAt.current < table.receivedAt) lostAt.current = Date.now();
  const frozen = lostAt.current >= table.receivedAt;
  const counting = status === "active" && state.running === seat && !stopped;
  const running = counting && !frozen;
  const given = state.time_left?.[seat];
  const spent = counting
    ? Math.max(0, (frozen ? lostAt.current : Date.now()) - table.receivedAt - wait)
    : 0;
  const left = Math.max(0, (given ?? Infinity) - spent);
  const [, tick] = useState({});
  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => tick({}), left <= LOW + 1000 ? 100 : (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  const hurry = running && left < LOW && table.mine.includes(seat);
  useEffect(() => {
    if (!hurry) return;
    play("hurry");
    announce(t("game-hurry"));
  }, [hurry]);
  if (given === undefined) return null;
  return (
    <span
      class={classes(
        "clock",
        running && "running",
        left < LOW && "low",
        counting && !running && "unsure",
      )}
      role="timer"
    >
      {reading(left)}
    </span>
  );
}
