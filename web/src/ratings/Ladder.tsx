/** A group's players, by rating. */
import { useState } from "preact/hooks";
import { RatingFigure, useRatingsShown } from "../chess/rating/parts";
import type { Rung } from "../chess/rating/types";
import { VariantChoice } from "../chess/variants";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { usePolled } from "../net/usePolled";
import { classes } from "../ui/forms";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";

/** A whole class may have the screen open, behind one address. */
const POLL_EVERY = 15_000;

function Rungs({ rungs }: { rungs: Rung[] }) {
  const me = useStore(player);
  if (rungs.length === 0) return <p class="empty">{t("ratings-ladder-empty")}</p>;
  return (
    <>
      <div class="card">
        <table class="ladder" aria-label={t("host-ladder")}>
          <thead>
            <tr>
              <th scope="col">{t("tournament-rank")}</th>
              <th scope="col">{t("person-name")}</th>
              <th scope="col">{t("ratings-rating")}</th>
              <th scope="col">{t("ratings-games")}</th>
            </tr>
          </thead>
          <tbody>
            {rungs.map((rung) => (
              <tr key={rung.id} class={classes(rung.id === me?.id && "mine")}>
                <td>{rung.rank}</td>
                <th scope="row">
                  <Link to={`/players/${rung.id}`}>
                    <bdi>{rung.name}</bdi>
                  </Link>
                </th>
                <td>
                  <RatingFigure of={rung} />
                </td>
                <td>{rung.games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rungs.some(({ provisional }) => provisional) && (
        <p class="muted small">{t("chess-provisional-note")}</p>
      )}
    </>
  );
}

export function Ladder({ group }: { group: string }) {
  const [variant, setVariant] = useState("standard");
  const shown = useRatingsShown();
  const path = `/groups/${group}/ladder?variant=${encodeURIComponent(variant)}`;
  const { value, fault } = usePolled<{ players: Rung[] }>(shown ? path : null, POLL_EVERY);
  if (!shown) return <p class="empty">{t("ratings-hidden")}</p>;
  return (
    <div class="stack">
      <VariantChoice value={variant} onChange={setVariant} />
      <Fault>{fault ? explain(fault) : undefined}</Fault>
      {value ? <Rungs rungs={value.players} /> : !fault && <p class="muted">{t("looking")}</p>}
    </div>
  );
}
