/** A new player's sign-in code, which they must see before they go on. */
import { rich, t } from "../i18n/messages";
import { player, visitor } from "../net/players";
import { Dialog } from "../ui/Dialog";
import { stored, useStore } from "../ui/store";

/** It outlasts a reload, but not its player's sign-in. */
const shown = stored<{ id: string; code: string } | null>("new-code", null, "tab");
const close = () => shown.set(null);

player.subscribe(() => {
  if (shown.value?.id !== player.value?.id) close();
});

export function showCode(id: string, code: string) {
  shown.set({ id, code });
  return new Promise<void>((resolve) => {
    const stop = shown.subscribe(() => {
      stop();
      resolve();
    });
  });
}

export function NewCode() {
  const [now, me] = [useStore(shown), useStore(player)];
  if (!now || now.id !== me?.id) return null;
  return (
    <Dialog title={t("account-code")} onClose={close} sticky>
      <p class="code">{now.code}</p>
      <p>
        {rich("account-new-code", { name: <bdi>{me.name}</bdi> })}{" "}
        {visitor.value ? t("account-new-code-shared") : t("account-new-code-kept")}
      </p>
      <button class="primary large" data-first onClick={close}>
        {t("account-new-code-noted")}
      </button>
    </Dialog>
  );
}
