/** White's chances through a game. It is also a slider over the moves. */
import { t } from "../../i18n/messages";
import type { Review } from "./review";
import { figure, findingsOf, outlook } from "./words";

interface Props {
  review: Review;
  /** The last position of the main line on the way to the one shown. */
  ply: number;
  nameOf: (ply: number) => string;
  onGo: (ply: number) => void;
}

export function Graph({ review: { path, found }, ply, nameOf, onGo }: Props) {
  const last = path.length - 1;
  const x = (at: number) => (100 * at) / last;
  const y = (chance: number) => 94 - 0.88 * chance;
  const points = found.map(({ chance }, at) => `${x(at)} ${y(chance)}`).join("L");
  const here = found[ply];
  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const to = Math.max(0, Math.min(last, Math.round((last * (event.clientX - left)) / width)));
    if (to !== ply) onGo(to);
  };
  // The arrow keys, Home and End already step through the game from anywhere.
  return (
    <div
      class="graph"
      dir="ltr"
      role="slider"
      tabIndex={0}
      aria-label={t("review-graph")}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={ply}
      aria-valuetext={`${nameOf(ply)}${here ? `. ${outlook(here)}, ${figure(here)}` : ""}`}
      onPointerDown={point}
      onPointerMove={point}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {points && (
          <>
            <rect width={x(found.length - 1)} height={100} />
            <path class="white" d={`M0 100L${points}V100z`} />
          </>
        )}
        <path class="level" d="M0 50H100" />
        <path class="cursor" d={`M${x(ply)} 0V100`} />
      </svg>
      {found.map((one, at) => {
        const [finding] = findingsOf(one);
        return (
          finding && (
            <i
              key={at}
              class={finding}
              title={`${nameOf(at)}, ${t("review-finding", { finding })}`}
              style={{ left: `${x(at)}%`, top: `${y(one.chance)}%` }}
            />
          )
        );
      })}
    </div>
  );
}
