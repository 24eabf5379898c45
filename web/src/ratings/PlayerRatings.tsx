/** The ratings on a player's page. */
import { useState } from "preact/hooks";
import { RatingFigure, useRatingsShown } from "../chess/rating/parts";
import type { HistoryEntry, Rating } from "../chess/rating/types";
import { variantTitle } from "../chess/variants";
import { t } from "../i18n/messages";
import { useOverdue } from "../net/useAnswer";
import { useFetched } from "../net/useFetched";
import { Choice, Select } from "../ui/forms";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";
import { RatingGraph } from "./RatingGraph";

const GAMES_DRAWN = 500;
const MOST_CHIPS = 3;

function Course({ id, variant }: { id: string; variant: string }) {
  const { value, fault } = useFetched<{ history: HistoryEntry[]; next: string | null }>(
    `/players/${id}/ratings?variant=${encodeURIComponent(variant)}&limit=${GAMES_DRAWN}`,
  );
  const overdue = useOverdue(!value && !fault);
  if (fault) return <Fault>{explain(fault)}</Fault>;
  if (!value) return <p class="rating-graph muted">{overdue && t("game-unanswered")}</p>;
  return (
    <>
      <RatingGraph history={value.history} />
      {value.next && <p class="muted small">{t("ratings-last-games", { count: GAMES_DRAWN })}</p>}
    </>
  );
}

export function PlayerRatings(props: { id: string; ratings?: Record<string, Rating> }) {
  const [chosen, choose] = useState<string>();
  const shown = useRatingsShown();
  const played = Object.entries(props.ratings ?? {}).filter(([, { games }]) => games > 0);
  const current = played.find(([name]) => name === chosen) ?? played[0];
  if (!shown || !current) return null;
  const [variant, rating] = current;
  const Chooser = played.length > MOST_CHIPS ? Select<string> : Choice<string>;
  const counts = [
    ["ratings-won", rating.wins],
    ["ratings-drawn", rating.draws],
    ["ratings-lost", rating.losses],
  ] as const;
  return (
    <section class="games" aria-label={t("ratings-rating")}>
      <h2 class="caption">{t("ratings-rating")}</h2>
      <div class="card stack">
        {played.length > 1 && (
          <Chooser
            label={t("ratings-variant")}
            options={played.map(([name]) => [name, variantTitle(name)] as const)}
            value={variant}
            onChange={choose}
          />
        )}
        <dl class="rating-facts">
          <div>
            <dt>{variantTitle(variant)}</dt>
            <dd>
              <RatingFigure of={rating} />
            </dd>
          </div>
          {counts.map(([name, number]) => (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd>{number}</dd>
            </div>
          ))}
        </dl>
        <Course id={props.id} variant={variant} />
        {rating.provisional && <p class="muted small">{t("chess-provisional-note")}</p>}
      </div>
    </section>
  );
}
