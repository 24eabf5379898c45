/** Variants and clocks in words. The server says which variants it offers, and their rules. */
import { duration, isolated } from "../i18n/formats";
import { lookUp, t } from "../i18n/messages";
import { server } from "../net/socket";
import type { GameSummary } from "../net/types";
import { Select } from "../ui/forms";
import { useStore } from "../ui/store";
import { beginnersGame } from "./beginners";

const DAY = 24 * 60 * 60;

export const offered = (variant: string) =>
  server.value?.variants?.find(({ name }) => name === variant);

const titleOf = (variant: string) =>
  lookUp(`variant-title-${variant}`) ?? offered(variant)?.title ?? variant;

export const variantTitle = (variant: string) =>
  variant === "standard" ? t("chess-title") : titleOf(variant);

/** A variant's rules in brief. A game has its own `summary`, even if the host has since changed it. */
export const variantRules = (variant: string, summary = offered(variant)?.summary) =>
  variant === "standard" ? undefined : (lookUp(`variant-rules-${variant}`) ?? summary);

/** What has happened when a variant's own rule ends a game. */
export const variantEnd = (variant: string) => lookUp(`variant-end-${variant}`);

export function VariantChoice(props: { value: string; onChange: (variant: string) => void }) {
  const list = useStore(server)?.variants ?? [];
  const options = list.map(({ name }) => [name, titleOf(name)] as const);
  const rules = variantRules(props.value);
  return (
    <div>
      <Select label={t("chess-variant")} options={options} {...props} />
      {rules && <p class="hint">{rules}</p>}
    </div>
  );
}

function clockWords(clock: unknown): string {
  if (!clock || clock === "-") return t("chess-no-clock");
  // A tournament gives its clock as it was asked for, which may be as an object.
  if (typeof clock !== "string") {
    const { days } = clock as { days?: number };
    return days ? t("chess-days-a-move", { count: days }) : t("chess-timed");
  }
  const perMove = Number(/^(\d+)\/move$/.exec(clock)?.[1]);
  if (perMove % DAY === 0) return t("chess-days-a-move", { count: perMove / DAY });
  const [, initial, mark, extra = "0"] = /^(\d+)(?:([+db])(\d+))?$/.exec(clock) ?? [];
  if (!initial) return t("chess-timed");
  const minutes = Number(initial) / 60;
  if (Number(initial) % 15) return t("chess-clock-seconds", { seconds: initial, increment: extra });
  return mark === "d" || mark === "b"
    ? t("chess-clock-delay", { minutes, seconds: extra })
    : isolated(`${minutes}+${extra}`);
}

export function describeChess({ variant, fen, clock }: Record<string, unknown>): string {
  const title = beginnersGame({ variant, fen })?.title;
  const name = typeof variant === "string" ? variant : "standard";
  return `${title ? t(title) : variantTitle(name)} · ${clockWords(clock)}`;
}

/** Both sides have the same first rank behind their pawns, and have not moved. */
const SHUFFLED_START = /^(\w{8})\/p{8}\/8\/8\/8\/8\/p{8}\/\1 w \w{4} - 0 1$/i;

export function hasOwnStart({ variant, fen }: Record<string, unknown>): boolean {
  if (variant === "chess960") return !SHUFFLED_START.test(String(fen));
  const usual = offered(String(variant))?.fen;
  return usual !== undefined && fen !== usual;
}

/** A position as a game's option: empty if it is the usual start, which Chess960 does not have. */
export const ownStart = (variant: string, fen: string) =>
  variant !== "chess960" && fen === offered(variant)?.fen ? "" : fen;

/** Whether a clock bounds the whole game. */
export const isLive = (clock: unknown) => typeof clock === "string" && !/^-$|\/move$/.test(clock);

export const absenceWords = ({ absence, options }: Pick<GameSummary, "absence" | "options">) =>
  absence && isLive(options.clock) ? t("chess-absence-terms", { duration: duration(absence) }) : "";
