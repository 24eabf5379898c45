/** Numbers, times and lists, as the page's language writes them. */
import { inEnglish, locale, t } from "./messages";

export const rightToLeft = () => t("text-direction") === "rtl";

/** As <bdi>, for a part of a string: among Arabic words, 3+2 would otherwise show as 2+3. The mark
 * before it keeps a string that starts with a Latin name in the page's direction. */
export const isolated = (text: string) => (rightToLeft() ? `\u200F\u2068${text}\u2069` : text);

/** For a message that becomes a name: the server refuses these marks as control characters. */
export const unmarked = (text: string) => text.replace(/\p{Bidi_Control}/gu, "");

export const number = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(locale(), options);

export const date = (at: number, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(at).toLocaleString(locale(), options);

export const dateTime = (at: number) => date(at, { dateStyle: "medium", timeStyle: "short" });

export function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return t("ago-now");
  if (minutes < 60) return t("ago-minutes", { count: minutes });
  if (minutes < 24 * 60) return t("ago-hours", { count: Math.floor(minutes / 60) });
  return t("ago-days", { count: Math.floor(minutes / 24 / 60) });
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". The English of the page is British. */
export const listed = (items: string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat(inEnglish() ? "en-GB" : locale(), { type }).format(items.map(isolated));

/** Things that happened in turn. Chinese joins clauses with commas: its "and" is for nouns. */
export const narrated = (clauses: string[]) =>
  /^zh\b/.test(locale()) ? clauses.join("，") : listed(clauses);

export const duration = (seconds: number) =>
  seconds % 60
    ? number(seconds, { style: "unit", unit: "second", unitDisplay: "long" })
    : number(seconds / 60, { style: "unit", unit: "minute", unitDisplay: "long" });

/** For sorting names. */
export const collator = () => new Intl.Collator(locale(), { numeric: true });
