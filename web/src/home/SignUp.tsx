import { useState } from "preact/hooks";
import { ApiError, post } from "../net/api";
import { type Account, accounts, player, remember, switchTo } from "../net/players";
import { server } from "../net/socket";
import { Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { useStore } from "../ui/store";

export const DEVICE = "Browser";
export const MEMBERS_ONLY =
  "This server is for its members. If you have a sign-in code, press Sign in above. " +
  "Otherwise ask its host for the join code.";

export function useSignUp() {
  const [name, setName] = useState("");
  const [joinCode, setJoinCode] = useState("");

  /** Becomes the player who was named: one known on this device, or else a new one. */
  const create = async () => {
    const wanted = name.trim();
    if (!wanted) throw new Error("type your name first");
    const known = accounts.value.find((one) => one.name.toLowerCase() === wanted.toLowerCase());
    if (known) {
      switchTo(known);
      return;
    }
    const body = { name: wanted, join_code: joinCode.trim() || null, device: DEVICE };
    try {
      remember(await post<Account>("/players", body));
    } catch (fault) {
      if (!(fault instanceof ApiError && fault.code === "name_taken")) throw fault;
      throw new Error(
        "that name is taken. Choose another or, if it is yours, sign in with your code",
      );
    }
  };
  const ensure = async () => {
    if (!player.value) await create();
  };
  return { name, setName, joinCode, setJoinCode, create, ensure };
}

interface Props {
  signUp: ReturnType<typeof useSignUp>;
  label?: string;
}

export function NameFields({ signUp, label = "Your name" }: Props) {
  const closed = useStore(server)?.join_code;
  return (
    <>
      <Field label={label} value={signUp.name} onChange={signUp.setName} required />
      {closed && (
        <Field label="Join code" value={signUp.joinCode} onChange={signUp.setJoinCode} required />
      )}
    </>
  );
}

/** Stands in for every screen of a server with a join code, until someone signs in. */
export function SignUpGate() {
  const signUp = useSignUp();
  const { error, submit } = useTask();
  return (
    <form class="card narrow stack" onSubmit={submit(signUp.create)}>
      <h1>Welcome</h1>
      <p class="muted">{MEMBERS_ONLY}</p>
      <NameFields signUp={signUp} />
      <Fault>{error}</Fault>
      <button class="primary large">Continue</button>
    </form>
  );
}
