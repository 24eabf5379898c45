/** Telling a sign-in code from a name, so that a code never becomes public by a slip. */
import { t } from "../i18n/messages";

/** Codes have no vowels, so they are seldom words. */
const FOREIGN = /[^2-9BCDFGHJKMNPQRSTVWXYZ]/gi;
const SEPARATORS = /[\s\p{Pd}]/gu;

const bare = (text: string) => text.normalize("NFKC").replace(SEPARATORS, "");

/** A code with one character wrong, missing or doubled counts too, as it gives the rest away. */
export function looksLikeCode(text: string): boolean {
  const wrong = bare(text).match(FOREIGN)?.length ?? 0;
  if (/^\w{4}\p{Pd}\w{4}$/u.test(text.trim())) return wrong <= 1;
  return wrong === 0 && Math.abs(bare(text).length - 8) <= 1;
}

/** A code as the server writes it. */
export const tidyCode = (text: string) => bare(text).toUpperCase().replace(/^.{4}/, "$&-");

/** A name such as Rhys Wynn and moves such as "Bxf7 Kxf7" have the letters of a code, by chance. */
function isTypedAsCode(text: string): boolean {
  const [digit, dash] = [/\d/.test(text), /\p{Pd}/u.test(text)];
  if (text === text.toUpperCase()) return /[a-z]/i.test(text);
  return text === text.toLowerCase() ? digit || dash : digit && !/\s/.test(text);
}

/** Whether text that signs nobody in is still more likely a code than a name. */
export const isMistypedCode = (text: string) => /\d/.test(text) || isTypedAsCode(text);

/** Throws if text that others will read has a code in it. */
export function refuseCode(text: string) {
  const words = text.match(/\w{4}\p{Pd}\w{4}|\b\w{8}\b/gu) ?? [];
  if ([text, ...words].some((word) => looksLikeCode(word) && isTypedAsCode(word)))
    throw new Error(t("account-code-exposed"));
}
