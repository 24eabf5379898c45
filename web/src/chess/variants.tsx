/** Variants and clocks in words. The server says which variants it offers, and their rules. */
import { server } from "../net/socket";
import type { GameSummary } from "../net/types";
import { Select } from "../ui/forms";
import { useStore } from "../ui/store";
import { capital, count, duration } from "../ui/words";

const DAY = 24 * 60 * 60;

/** What has happened when a variant's own rule ends a game. */
export const VARIANT_ENDS: Record<string, string | undefined> = {
  antichess: "No move left to play",
  atomic: "The king was blown up",
  horde: "The horde is gone",
  kingOfTheHill: "The king reached the centre",
  racingKings: "The race to the eighth rank is run",
  threeCheck: "Three checks",
};

const offered = (variant: string) => server.value?.variants?.find(({ name }) => name === variant);

export const variantTitle = (variant: string) =>
  variant === "standard" ? "Chess" : (offered(variant)?.title ?? capital(variant));

export function VariantChoice(props: { value: string; onChange: (variant: string) => void }) {
  const list = useStore(server)?.variants ?? [];
  const options = list.map(({ name, title }) => [name, title] as const);
  return (
    <div>
      <Select label="Variant" options={options} {...props} />
      {props.value !== "standard" && <p class="hint">{offered(props.value)?.summary}</p>}
    </div>
  );
}

function clockWords(clock: unknown): string {
  if (!clock || clock === "-") return "No clock";
  // A tournament gives its clock as it was asked for, which may be as an object.
  if (typeof clock !== "string") {
    const { days } = clock as { days?: number };
    return days ? `${count(days, "day")} a move` : "Timed";
  }
  const perMove = Number(/^(\d+)\/move$/.exec(clock)?.[1]);
  if (perMove % DAY === 0) return `${count(perMove / DAY, "day")} a move`;
  const [, initial, mark, extra = "0"] = /^(\d+)(?:([+db])(\d+))?$/.exec(clock) ?? [];
  if (!initial) return "Timed";
  const minutes = Number(initial) / 60;
  if (Number(initial) % 15) return `${initial} s + ${extra} s`;
  return mark === "d" || mark === "b" ? `${minutes} min, ${extra} s delay` : `${minutes}+${extra}`;
}

export function describeChess({ variant, clock }: Record<string, unknown>): string {
  return `${variantTitle(typeof variant === "string" ? variant : "standard")} · ${clockWords(clock)}`;
}

/** Both sides have the same first rank behind their pawns, and have not moved. */
const SHUFFLED_START = /^(\w{8})\/p{8}\/8\/8\/8\/8\/p{8}\/\1 w \w{4} - 0 1$/i;

export function hasOwnStart({ variant, fen }: Record<string, unknown>): boolean {
  if (variant === "chess960") return !SHUFFLED_START.test(String(fen));
  const usual = offered(String(variant))?.fen;
  return usual !== undefined && fen !== usual;
}

/** Whether a clock bounds the whole game. */
export const isLive = (clock: unknown) => typeof clock === "string" && !/^-$|\/move$/.test(clock);

export const absenceWords = ({ absence, options }: Pick<GameSummary, "absence" | "options">) =>
  absence && isLive(options.clock)
    ? `If a player is away for ${duration(absence)}, the other may claim the game.`
    : "";
