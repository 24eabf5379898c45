import { number } from "../i18n/formats";
import { t } from "../i18n/messages";
import { TokenIcon } from "./art";
import type { BoardReport } from "./types";

type Figures = NonNullable<BoardReport["odds"]>;

const [WIDTH, HEIGHT] = [320, 84];
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function Distribution({ odds: { distribution, bin, mean, median } }: { odds: Figures }) {
  const [tallest, step] = [Math.max(...distribution), WIDTH / distribution.length];
  const turns = distribution.length * bin;
  const gap =
    [1, 2, 5, 10, 20, 50].find((size) => turns / size <= 7) ??
    10 ** Math.ceil(Math.log10(turns / 6));
  const ticks = Array.from({ length: Math.floor((turns * 0.96) / gap) }, (_, at) => (at + 1) * gap);
  const across = (turn: number) => ((turn - 0.5) / turns) * WIDTH;
  const bars = distribution.map((chance, at) => {
    const height = (chance / tallest) * (HEIGHT - 4);
    return `M${(at + 0.1) * step} ${HEIGHT}v${-height}h${step * 0.8}v${height}z`;
  });
  return (
    <figure>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT + 16}`}
        role="img"
        direction="ltr"
        aria-label={t("snakes-odds-half", { turns: median })}
      >
        <path class="bars" d={bars.join("")} />
        <path class="mean" d={`M${across(mean)} 0v${HEIGHT}`} />
        <text x={across(mean) + 18} y={9}>
          {t("snakes-odds-mean")}
        </text>
        {ticks.map((turn) => (
          <text key={turn} x={across(turn)} y={HEIGHT + 13}>
            {turn}
          </text>
        ))}
      </svg>
      <figcaption class="muted small">{t("snakes-odds-chart")}</figcaption>
    </figure>
  );
}

export function Odds({ odds }: { odds: Figures }) {
  const figures = [
    [number(odds.mean, TENTHS), t("snakes-odds-average")],
    [odds.median, t("snakes-odds-median")],
    [odds.fewest, t("snakes-odds-fewest")],
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([value, meaning]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Distribution odds={odds} />
      <ol class="chances" aria-label={t("snakes-odds-seats")}>
        {odds.win.map((chance, seat) => (
          <li key={seat}>
            <TokenIcon seat={seat} />
            {number(chance, { ...TENTHS, style: "percent" })}
          </li>
        ))}
      </ol>
    </>
  );
}
