/** A player's language follows them to any device. Without one, the device's choice or else the
 * browser's language holds. */
import { useEffect, useState } from "preact/hooks";
import { bestLanguage, LANGUAGES, t } from "../i18n/messages";
import { post } from "../net/api";
import { profile } from "../net/me";
import { player, visitor } from "../net/players";
import { persist } from "../net/useFetched";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { language, nameOfLanguage, switchLanguage, wantedLanguage } from "../ui/language";
import { stored, useStore } from "../ui/store";

const CHOICES_KEPT = 50;

/** By player, so that the page starts in their language. The choice of the device is under "". */
const choices = stored<[who: string, language: string][]>("languages", []);
const choiceOf = (who = "") => new Map(choices.value).get(who);

function keep(who: string, chosen: string | null) {
  if ((choiceOf(who) ?? null) === chosen) return;
  const others = choices.value.filter(([one]) => one !== who).slice(1 - CHOICES_KEPT);
  choices.set(chosen ? [...others, [who, chosen]] : others);
}

/** Stops the sending of a choice that the server has not yet confirmed. */
let stopSending: (() => void) | undefined;

function settle() {
  stopSending?.();
  stopSending = undefined;
}

/** What was chosen on this page before signing in. It is most likely the word of who signs in. */
let unclaimed: string | null = null;

function choose(chosen: string | null) {
  const me = player.value;
  unclaimed = me ? null : chosen;
  keep(me?.id ?? "", chosen);
  if (!chosen) keep("", null);
  settle();
  if (!me) return;
  const send = () => post(`/players/${me.id}`, { language: chosen ?? "" });
  stopSending = persist(send, settle, settle);
}

export function followLanguage() {
  const apply = () => {
    const chosen = choiceOf(player.value?.id) ?? choiceOf();
    void switchLanguage(bestLanguage([...(chosen ? [chosen] : []), ...navigator.languages]));
  };
  let owner = player.value?.id;
  player.subscribe(() => {
    if (player.value?.id !== owner) settle();
    owner = player.value?.id;
    apply();
  });
  profile.subscribe(() => {
    if (!profile.value || stopSending) return;
    const chosen = unclaimed;
    unclaimed = null;
    if (chosen && !profile.value.language) choose(chosen);
    else keep(profile.value.id, profile.value.language);
    if (chosen && visitor.value) keep("", null);
  });
  choices.subscribe(apply);
  addEventListener("languagechange", apply);
  apply();
}

export function LanguageChoice() {
  const [open, setOpen] = useState(false);
  const [picked, setPicked] = useState(false);
  const now = useStore(language);
  const waiting = useStore(wantedLanguage) !== now;
  const close = () => {
    setOpen(false);
    setPicked(false);
  };
  useEffect(() => {
    if (picked && !waiting) close();
  }, [picked, waiting]);
  const pick = (chosen: string | null) => () => {
    choose(chosen);
    setPicked(true);
  };
  return (
    <>
      <IconButton icon="globe" label={t("language")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("language")} onClose={close}>
          <div class="languages">
            {LANGUAGES.map((code) => (
              <button
                key={code}
                lang={code}
                class={code === now ? "primary" : undefined}
                aria-current={code === now}
                onClick={pick(code)}
              >
                {nameOfLanguage(code)}
              </button>
            ))}
          </div>
          <button class="quiet" onClick={pick(null)}>
            {t("language-of-browser")}
          </button>
          <p class="muted small" role="status">
            {t(waiting ? "loading" : "about-translations")}
          </p>
        </Dialog>
      )}
    </>
  );
}
