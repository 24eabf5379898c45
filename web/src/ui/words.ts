/** The server's refusals and warnings, in the page's language. */
import { inEnglish, lookUp, t } from "../i18n/messages";

/** The id of one of the server's sentences, and what it names. */
export interface Reason {
  id: string;
  args: Record<string, string | number>;
}

/** What the server said, in English and for a program. */
export class Refused extends Error {
  constructor(
    words: string,
    readonly reason?: Reason | null,
    readonly code = "unknown",
  ) {
    super(words);
  }
}

/** Moves and squares keep their case: "e5 is not possible". */
function asSentence(english: string) {
  const words = english
    // The API names the member of the request that was at fault, which only a program needs.
    .replace(/(^|: )"[a-z_]+": /, "$1")
    .replaceAll(" -> ", " → ")
    .replace(/^"([a-z_]+)" /, (_, member: string) => `${member.replaceAll("_", " ")} `);
  const begun = words.replace(/^[a-z](?=[a-z']*[ ,:])/, (first) => first.toUpperCase());
  return /[.!?]$/.test(begun) ? begun : `${begun}.`;
}

const hyphenated = (id: string) => id.replaceAll("_", "-");

function translated({ id, args }: Reason, placed: boolean) {
  let reason = lookUp(`reason-${hyphenated(id)}`, args);
  if (!reason || !placed) return reason;
  const { move_number, move, item, line, game } = args;
  if (move) reason = t("place-move", { move_number, move, reason });
  if (item) reason = t("place-item", { item, reason });
  if (line) reason = t("place-line", { line, reason });
  return game ? t("place-game", { game, reason }) : reason;
}

function inWords(fault: unknown, placed: boolean): string {
  if (!(fault instanceof Refused)) return fault instanceof Error ? fault.message : String(fault);
  const { message, reason, code } = fault;
  const detail = asSentence(placed ? message : message.replace(/^line \d+: /, ""));
  if (inEnglish() && message) return detail;
  return (
    (reason && translated(reason, placed)) ??
    lookUp(`error-${hyphenated(code)}`, { detail }) ??
    t("error-unknown", { detail })
  );
}

/** A fault as a sentence. Text is a warning of the server's, which may have come with a reason. */
export const explain = (fault: unknown, reason?: Reason | null) =>
  inWords(typeof fault === "string" ? new Refused(fault, reason, "warning") : fault, true);

/** The same without the line at fault, for text that the page wrote. */
export const explainCause = (fault: unknown) => inWords(fault, false);
