/** The language that the page is in. */
import { loadLanguage, t } from "../i18n/messages";
import { Store } from "./store";
import { sleep } from "./time";

const RETRY_AFTER = 2000;

/** Null until the first catalogue has arrived. */
export const language = new Store<string | null>(null);

/** It differs from `language` while its catalogue is on its way. */
export const wantedLanguage = new Store<string | null>(null);

async function recover(fault: unknown): Promise<undefined> {
  // The server has been upgraded, and only its new page knows its catalogues.
  if (fault instanceof Error && fault.cause === 404 && language.value) location.reload();
  await sleep(RETRY_AFTER);
}

/** Turns the page to a language as soon as its catalogue can be had. */
export async function switchLanguage(code: string) {
  if (code === wantedLanguage.value) return;
  wantedLanguage.set(code);
  for (;;) {
    const adopt = await loadLanguage(code).catch(recover);
    if (code !== wantedLanguage.value) return;
    if (!adopt) continue;
    adopt();
    Object.assign(document.documentElement, { lang: code, dir: t("text-direction") });
    language.set(code);
    return;
  }
}

/** A language's name for itself. */
export const nameOfLanguage = (code: string) =>
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
