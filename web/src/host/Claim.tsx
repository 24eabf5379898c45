/** The one-time link that makes its opener the host. */
import { secretInAddress } from "../account/fragment";
import { SharedChoice, useSignUp } from "../account/SignUp";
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
  useTitle("Become the host");
  const become = async () => {
    if (me) await post("/host", { secret }).then(readProfile);
    else await signUp.create();
  };
  return (
    <form class="card narrow stack" onSubmit={submit(become)}>
      <h1>Become the host</h1>
      <p class="muted">
        The host looks after this server: its groups, players, tournaments and settings. This link
        works once.
      </p>
      {me ? (
        <p>
          The host will be <bdi>{me.name}</bdi>. To choose someone else, press the name at the top.
        </p>
      ) : (
        <>
          <Field label="Your name" value={signUp.name} onChange={signUp.setName} required />
          <SharedChoice />
        </>
      )}
      <Fault>{error}</Fault>
      <button class="primary large" disabled={busy}>
        Become the host
      </button>
      <button type="button" class="quiet" onClick={() => claim.set(null)}>
        Not now
      </button>
    </form>
  );
}
