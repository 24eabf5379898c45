/** Signing in by the QR code of a printed card. */
import { t } from "../i18n/messages";
import { codeOf } from "../net/api";
import { accounts, onPlayerChange, remember, sharedDevice, visitor } from "../net/players";
import { persist } from "../net/useFetched";
import { Fault } from "../ui/messages";
import { Store, useStore } from "../ui/store";
import { explain } from "../ui/words";
import { secretInAddress } from "./fragment";
import { become, openSession } from "./signIn";

export const cardLink = (address: string, code: string) => `${address}/#code=${code}`;

type Progress = { waiting: true } | { error: string } | { keep: () => void };

const progress = new Store<Progress | null>(null);

/** Cards go round a class with its tablets, so a device keeps a player only if they say so. */
export function followCards() {
  const scanned = secretInAddress("code");
  let giveUp: (() => void) | undefined;
  const signIn = () => {
    const code = scanned.value;
    if (code === null) return;
    scanned.set(null);
    giveUp?.();
    progress.set({ waiting: true });
    giveUp = persist(
      () => openSession(code),
      (account) => {
        const keep = () => {
          remember(account);
          sharedDevice.set(false);
          progress.set(null);
        };
        become(account, !accounts.value.some(({ id }) => id === account.id));
        progress.set(visitor.value && !sharedDevice.value ? { keep } : null);
      },
      (fault) =>
        progress.set({
          error: codeOf(fault) === "bad_code" ? t("account-card-bad") : explain(fault),
        }),
    );
  };
  onPlayerChange("token", () => {
    giveUp?.();
    progress.set(null);
  });
  scanned.subscribe(signIn);
  signIn();
}

export function CardNotice() {
  const now = useStore(progress);
  if (!now) return null;
  const shared = () => {
    sharedDevice.set(true);
    progress.set(null);
  };
  return (
    <section class="card narrow stack refusal" aria-label={t("account-card")}>
      {"waiting" in now && <p role="status">{t("account-card-waiting")}</p>}
      {"error" in now && (
        <>
          <Fault>{now.error}</Fault>
          <button onClick={() => progress.set(null)}>{t("close")}</button>
        </>
      )}
      {"keep" in now && (
        <>
          <p>{t("account-card-question")}</p>
          <div class="row even">
            <button onClick={shared}>{t("account-card-shared")}</button>
            <button onClick={now.keep}>{t("account-card-own")}</button>
          </div>
        </>
      )}
    </section>
  );
}
