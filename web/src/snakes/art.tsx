/** The drawings: snakes, ladders, tokens and dice. */
import { t } from "../i18n/messages";
import type { GameSummary } from "../net/types";
import { aside, between, centre, distance, type Grid, pathThrough, spine } from "./geometry";
import type { Jump } from "./types";

/** Skin, outline and spots. */
const SKINS = [
  ["#4cb35f", "#1f6b34", "#d9f59b"],
  ["#f0803c", "#9a4310", "#ffe3a3"],
  ["#a271dd", "#59308f", "#f0dcff"],
  ["#ef6a92", "#9b2750", "#ffdfe8"],
  ["#2fb1c4", "#116572", "#d2f7f7"],
] as const;

export function Snake({
  grid,
  jump: [from, to],
  look = 0,
}: {
  grid: Grid;
  jump: Jump;
  look?: number;
}) {
  const [skin, outline, spots] = SKINS[look % SKINS.length] ?? SKINS[0];
  const at = spine(grid, from, to);
  const length = distance(at(0), at(1));
  const girth = (share: number) => 1.5 + 12 * Math.min(1, (1 - share) * 2.2) ** 0.8;
  const shares = (gap: number) => {
    const count = Math.min(240, Math.ceil(length / gap));
    return Array.from({ length: count + 1 }, (_, index) => index / count);
  };
  const flank = (side: number) =>
    shares(6).map((share) => aside(at(share), at(share), at(share + 0.001), side * girth(share)));
  const [head, neck] = [at(0), at(12 / length)];
  const angle = (Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI;
  return (
    <g class="snake" stroke-linejoin="round" stroke-linecap="round">
      <path
        d={`${pathThrough([...flank(1), ...flank(-1).reverse()])}z`}
        fill={skin}
        stroke={outline}
        stroke-width={3}
      />
      {shares(26)
        .slice(1, -1)
        .map((share) => (
          <circle
            key={share}
            cx={at(share).x}
            cy={at(share).y}
            r={girth(share) * 0.42}
            fill={spots}
          />
        ))}
      <g transform={`translate(${head.x} ${head.y}) rotate(${angle})`}>
        <path d="M22 0h13l7-5M35 0l7 5" fill="none" stroke="#d92b3a" stroke-width={3.5} />
        <path
          d="M-18-12C-10-26 26-22 26 0S-10 26-18 12"
          fill={skin}
          stroke={outline}
          stroke-width={3}
        />
        {[-1, 1].map((side) => (
          <g key={side}>
            <circle cx={2} cy={side * 10} r={8} fill="#fff" stroke={outline} stroke-width={2} />
            <circle cx={4} cy={side * 9} r={4} fill="#222" />
            <circle cx={19} cy={side * 4} r={1.4} fill={outline} />
          </g>
        ))}
      </g>
    </g>
  );
}

export function Ladder({ grid, jump: [from, to] }: { grid: Grid; jump: Jump }) {
  const [foot, top] = [centre(grid, from), centre(grid, to)];
  const count = Math.max(3, Math.round(distance(foot, top) / 30));
  const at = (share: number, side: number) =>
    aside(between(foot, top, share), foot, top, side * 15);
  const rails = [-1, 1].map((side) => pathThrough([at(0, side), at(1, side)])).join("");
  const rungs = Array.from({ length: count }, (_, rung) =>
    pathThrough([-1, 1].map((side) => at((rung + 0.5) / count, side))),
  ).join("");
  return (
    <g class="ladder" fill="none" stroke-linecap="round">
      <path d={rungs} stroke="#7a4a1d" stroke-width={8} />
      <path d={rungs} stroke="#e9b873" stroke-width={4} />
      <path d={rails} stroke="#7a4a1d" stroke-width={10} />
      <path d={rails} stroke="#d9984a" stroke-width={5.5} />
    </g>
  );
}

export const STAR = "M0-33 10-13 32-10 16 6 20 28 0 18-20 28-16 6-32-10-10-13z";

const TOKENS = [
  { color: "red", fill: "#e03a3e", d: "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0z" },
  { color: "blue", fill: "#2470e0", d: "M-24-24h48v48h-48z" },
  { color: "yellow", fill: "#ffc21a", d: STAR },
  { color: "green", fill: "#1fa355", d: "M0-32 31 23H-31z" },
] as const;

/** A token's number is that of its seat in a first game, and the seat's `counter` in any. */
export const tokenOf = (seat: number) => TOKENS[seat] ?? TOKENS[0];

/** The labels that a game may have stored for seats that were given no name. */
export const COLORS = TOKENS.map(({ color }) =>
  color.replace(/^./, (first) => first.toUpperCase()),
);

export const colorName = (seat: number) => t(`snakes-color-${tokenOf(seat).color}`);

export const counterOf = ({ seats }: GameSummary, seat: number) => seats[seat]?.counter ?? seat;

/** Drawn around the origin, within 40 units. */
export function Token({ seat }: { seat: number }) {
  const { d, fill } = tokenOf(seat);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={d} fill="#0005" stroke="#0003" stroke-width={12} transform="translate(0 3)" />
      <path d={d} fill="#fff" stroke="#fff" stroke-width={11} />
      <path d={d} fill={fill} stroke="#26211a" stroke-width={3} />
      <circle cx={-7} cy={-2} r={3.2} fill="#26211a" />
      <circle cx={7} cy={-2} r={3.2} fill="#26211a" />
      <path d="M-7 7q7 7 14 0" fill="none" stroke="#26211a" stroke-width={3} />
    </g>
  );
}

export function TokenIcon({ seat }: { seat: number }) {
  return (
    <svg
      class="token-icon"
      viewBox="-42 -42 84 84"
      role="img"
      aria-label={t(`snakes-token-${tokenOf(seat).color}`)}
    >
      <Token seat={seat} />
    </svg>
  );
}

/** The places of the pips, numbered as on a telephone from 0. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number }) {
  const pips = PIPS[face - 1];
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <rect x={3} y={7} width={94} height={91} rx={20} fill="#cfc8b8" />
      <rect
        x={3}
        y={2}
        width={94}
        height={91}
        rx={20}
        fill="#fff"
        stroke="#cfc8b8"
        stroke-width={1.5}
      />
      {Array.from(pips ?? "", Number).map((pip) => (
        <circle
          key={pip}
          cx={27 + (pip % 3) * 23}
          cy={24.5 + Math.floor(pip / 3) * 23}
          r={8.5}
          fill="#26211a"
        />
      ))}
      {!pips && (
        <text x={50} y={63} text-anchor="middle" font-size={44} font-weight={700} fill="#26211a">
          {face}
        </text>
      )}
    </svg>
  );
}
