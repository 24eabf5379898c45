import { useState } from "preact/hooks";
import { seatName } from "../game/words";
import { t } from "../i18n/messages";
import type { GameSummary } from "../net/types";
import { counterOf, TokenIcon } from "./art";
import { story } from "./playback";
import type { Roll } from "./types";

const PAGE = 50;

/** The first `count` of the rolls, with the newest on top. */
export function PastRolls(props: { game: GameSummary; rolls: Roll[]; count: number }) {
  const { game, rolls, count } = props;
  const [open, setOpen] = useState(false);
  const [most, setMost] = useState(PAGE);
  return (
    <details class="past-rolls" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("snakes-past-rolls")}</summary>
      {open && (
        <ol tabIndex={0} aria-label={t("snakes-past-rolls")}>
          {rolls
            .slice(Math.max(0, count - most), count)
            .reverse()
            .map((roll) => (
              <li key={roll.seq}>
                <TokenIcon seat={counterOf(game, roll.seat)} />
                <span>{story(seatName(game, roll.seat), roll)}</span>
              </li>
            ))}
        </ol>
      )}
      {count > most && (
        <button class="quiet" onClick={() => setMost(most + PAGE)}>
          {t("show-more")}
        </button>
      )}
    </details>
  );
}
