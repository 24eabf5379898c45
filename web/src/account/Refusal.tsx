/** Says why the server does not accept the tab's player, and lets them back in once it does. */
import { useEffect } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { codeOf } from "../net/api";
import { type Account, refusal, visitor } from "../net/players";
import { confirm } from "../ui/confirm";
import { useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { useStore } from "../ui/store";
import { readmit, signIn, signOut } from "./signIn";

const TRY_EVERY = 5000;

function Notice({ account, blocked }: { account: Account; blocked: boolean }) {
  const { error, run } = useTask();
  const { name, code } = account;
  useEffect(() => {
    const timer = setInterval(() => void readmit(account).catch(() => false), TRY_EVERY);
    return () => clearInterval(timer);
  }, [account]);
  const retry = async () => {
    if (await readmit(account)) return;
    const still = new Error(
      t(blocked ? "account-still-blocked" : "account-still-unknown", { name }),
    );
    if (blocked || !code) throw still;
    await signIn(code, false).catch((fault: unknown) => {
      throw codeOf(fault) === "bad_code" ? still : fault;
    });
  };
  const remove = async () => {
    const sure = await confirm({
      title: t("account-forget-title", { name }),
      text: t("account-forget-text", { name }),
      yes: t("account-forget-yes"),
      holds: { on: refusal, test: () => refusal.value?.account.token === account.token },
    });
    if (sure) signOut(account);
  };
  return (
    <section class="card narrow stack refusal" role="alert">
      <p>
        {rich(blocked ? "account-blocked" : "account-unknown", { name: <bdi>{name}</bdi> })}{" "}
        {visitor.value ? t("account-refused-shared") : t("account-refused-kept")}
      </p>
      <Fault>{error}</Fault>
      <div class="row even">
        <button onClick={() => run(retry)}>{t("try-again")}</button>
        <button onClick={() => void remove()}>{t("account-forget")}</button>
      </div>
    </section>
  );
}

export function Refusal() {
  const now = useStore(refusal);
  return now && <Notice key={now.account.token} {...now} />;
}
