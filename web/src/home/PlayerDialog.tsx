/** Who is playing on this device, and how to be the same player on another. */
import { useState } from "preact/hooks";
import { post, remove } from "../net/api";
import { type Account, accounts, forget, player, remember, switchTo } from "../net/players";
import { Dialog } from "../ui/Dialog";
import { Field, useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { useStore } from "../ui/store";
import { DEVICE, NameFields, useSignUp } from "./SignUp";

function SignInCode({ me }: { me: Account }) {
  const { error, run } = useTask();
  const renew = async () => remember({ ...me, ...(await post<{ code: string }>("/me/code")) });
  const signOut = async () => {
    await remove("/me/tokens/current");
    forget(me);
  };
  return (
    <details>
      <summary>Your sign-in code, and signing out</summary>
      <div class="stack">
        <p class="muted">
          The code makes you <bdi>{me.name}</bdi> on any device, so keep it to yourself. Note it
          down before you sign out: it is the only way back in.
        </p>
        {me.code && <p class="code">{me.code}</p>}
        <div class="row even">
          <button onClick={() => run(renew)}>Make a new code</button>
          <button onClick={() => run(signOut)}>Sign out</button>
        </div>
        <Fault>{error}</Fault>
      </div>
    </details>
  );
}

export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const me = useStore(player);
  const others = useStore(accounts).filter(({ id }) => id !== me?.id);
  const signUp = useSignUp();
  const [code, setCode] = useState("");
  const { error, submit } = useTask();
  const signIn = async () => {
    remember({ ...(await post<Account>("/sessions", { code, device: DEVICE })), code });
  };
  const choose = (account: Account) => () => {
    switchTo(account);
    onClose();
  };
  return (
    <Dialog title={me ? "Switch player" : "Who is playing?"} onClose={onClose}>
      {others.length > 0 && (
        <div class="row wrap">
          {others.map((one) => (
            <Button key={one.id} icon="person" label={one.name} onClick={choose(one)} />
          ))}
        </div>
      )}
      <form class="row end" onSubmit={submit(() => signUp.create().then(onClose))}>
        <NameFields signUp={signUp} label="A new player's name" />
        <button class="primary">Add</button>
      </form>
      <form class="row end" onSubmit={submit(() => signIn().then(onClose))}>
        <Field
          label="Or your sign-in code"
          placeholder="XXXX-XXXX"
          value={code}
          onChange={setCode}
          required
        />
        <button>Sign in</button>
      </form>
      <Fault>{error}</Fault>
      {me && <SignInCode me={me} />}
    </Dialog>
  );
}
