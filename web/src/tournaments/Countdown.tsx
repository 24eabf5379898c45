import { timeText, useSecondsUntil } from "../game/countdown";
import { t } from "../i18n/messages";
import type { Brief } from "./types";

/** When the next round starts by itself, or an arena stops pairing. */
export function Countdown({ tournament }: { tournament: Brief }) {
  const { system, status, round, ends_at, next_round_at } = tournament;
  const time = system === "arena" ? ends_at : next_round_at;
  const seconds = useSecondsUntil(time ?? 0);
  if (time === null || status !== "active") return null;
  const [before, after] =
    system === "arena"
      ? [t("tournament-arena-ends", { time: timeText(seconds) }), t("tournament-time-up")]
      : [
          t("tournament-round-starts", { round: round + 1, time: timeText(seconds) }),
          t("tournament-round-starting", { round: round + 1 }),
        ];
  return (
    <p class="countdown" role="timer">
      {seconds > 0 ? before : after}
    </p>
  );
}
