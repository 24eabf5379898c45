import { timeText, useSecondsUntil } from "../game/countdown";
import type { Brief } from "./types";

/** When the next round starts by itself, or an arena stops pairing. */
export function Countdown({ tournament }: { tournament: Brief }) {
  const { system, status, round, ends_at, next_round_at } = tournament;
  const time = system === "arena" ? ends_at : next_round_at;
  const seconds = useSecondsUntil(time ?? 0);
  if (time === null || status !== "active") return null;
  const [before, after] =
    system === "arena"
      ? [`The arena ends in ${timeText(seconds)}.`, "Time is up. The last games still count."]
      : [`Round ${round + 1} starts in ${timeText(seconds)}.`, `Round ${round + 1} is starting.`];
  return (
    <p class="countdown" role="timer">
      {seconds > 0 ? before : after}
    </p>
  );
}
