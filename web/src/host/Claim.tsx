/** The one-time link that makes its opener the host. */
import { secretInAddress } from "../account/fragment";
import { SharedChoice, useSignUp } from "../account/SignUp";
import { rich, t } from "../i18n/messages";
import { post } from "../net/api";
import { profile, readProfile } from "../net/me";
import { player } from "../net/players";
import { Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { useTitle } from "../ui/router";
import { stored, useStore } from "../ui/store";

/** It outlasts a reload, as the address no longer has it. */
export const claim = secretInAddress("claim", stored<string | null>("claim", null, "tab"));

for (const store of [claim, profile])
  store.subscribe(() => {
    if (profile.value?.role === "host") claim.set(null);
  });

export function Claim({ secret }: { secret: string }) {
  const me = useStore(player);
  const signUp = useSignUp(secret);
  const { busy, error, submit } = useTask();
  useTitle(t("host-become"));
  const become = async () => {
    if (me) await post("/host", { secret }).then(readProfile);
    else await signUp.create();
  };
  return (
    <form class="card narrow stack" onSubmit={submit(become)}>
      <h1>{t("host-become")}</h1>
      <p class="muted">{t("host-become-text")}</p>
      {me ? (
        <p>{rich("host-will-be", { name: <bdi>{me.name}</bdi> })}</p>
      ) : (
        <>
          <Field label={t("account-name")} value={signUp.name} onChange={signUp.setName} required />
          <SharedChoice />
        </>
      )}
      <Fault>{error}</Fault>
      <button class="primary large" disabled={busy}>
        {t("host-become")}
      </button>
      <button type="button" class="quiet" onClick={() => claim.set(null)}>
        {t("host-not-now")}
      </button>
    </form>
  );
}
