/** The forms for a name and for a sign-in code. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { codeOf } from "../net/api";
import { accounts, player, sharedDevice } from "../net/players";
import { server } from "../net/socket";
import { Check, Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { useStore } from "../ui/store";
import { isMistypedCode, looksLikeCode, refuseCode } from "./code";
import { isShared, signIn, signUp } from "./signIn";

function nameTaken(name: string): Error {
  const known = accounts.value.find((one) => one.name.toLowerCase() === name.toLowerCase());
  return new Error(
    known ? t("account-name-on-device", { name: known.name }) : t("account-name-taken"),
  );
}

async function signsIn(code: string): Promise<boolean> {
  try {
    await signIn(code);
    return true;
  } catch (fault) {
    if (codeOf(fault) === "bad_code") return false;
    throw fault;
  }
}

/** Whether newcomers can make a player. They can until the server says otherwise. */
export const useSignUps = () => useStore(server)?.sign_ups !== false;

/** `secret` is that of a host's link. */
export function useSignUp(secret?: string) {
  const open = useSignUps() || !!secret;
  const [name, setName] = useState("");
  const [joinCode, setJoinCode] = useState("");

  /** Becomes a new player, or the one whose sign-in code was typed in either box. */
  const create = async () => {
    const [wanted, joining] = [name.trim(), joinCode.trim()];
    // A host may choose a join code that looks like a sign-in code.
    for (const text of [wanted, joining]) if (looksLikeCode(text) && (await signsIn(text))) return;
    if (looksLikeCode(wanted) && isMistypedCode(wanted))
      throw new Error(t("account-code-mistyped"));
    if (!open) throw new Error(t("account-code-needed"));
    if (!wanted) throw new Error(t("account-name-needed"));
    refuseCode(wanted);
    await signUp(wanted, joining, secret).catch((fault: unknown) => {
      throw codeOf(fault) === "name_taken" ? nameTaken(wanted) : fault;
    });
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

export function NameFields({ signUp, label = t("account-name") }: Props) {
  const closed = useStore(server)?.join_code;
  if (!useSignUps())
    return <Field label={t("account-code")} value={signUp.name} onChange={signUp.setName} />;
  return (
    <>
      <Field label={label} value={signUp.name} onChange={signUp.setName} />
      {closed && (
        <Field
          label={t("account-join-code")}
          value={signUp.joinCode}
          onChange={signUp.setJoinCode}
        />
      )}
    </>
  );
}

export function SharedChoice() {
  useStore(server);
  useStore(sharedDevice);
  return (
    <div>
      <Check
        label={t("account-shared")}
        value={isShared()}
        onChange={(on) => sharedDevice.set(on)}
      />
      {isShared() && <p class="hint">{t("account-shared-hint")}</p>}
    </div>
  );
}

export function CodeForm({ onDone }: { onDone?: () => void }) {
  const [code, setCode] = useState("");
  const entering = useTask();
  return (
    <>
      <form class="row end" onSubmit={entering.submit(() => signIn(code).then(onDone))}>
        <Field
          label={t("account-code")}
          placeholder="XXXX-XXXX"
          autocapitalize="characters"
          value={code}
          onChange={setCode}
          required
        />
        <button class="primary">{t("sign-in")}</button>
      </form>
      <Fault>{entering.error}</Fault>
    </>
  );
}

/** Both ways in, with the sign-in code first. */
export function SignInForms({ onDone }: { onDone?: () => void }) {
  const newcomer = useSignUp();
  const open = useSignUps();
  const joining = useTask();
  return (
    <>
      <CodeForm onDone={onDone} />
      {open && (
        <form class="row end wrap" onSubmit={joining.submit(() => newcomer.create().then(onDone))}>
          <NameFields signUp={newcomer} label={t("account-new-name")} />
          <button>{t("add")}</button>
        </form>
      )}
      <Fault>{joining.error}</Fault>
      <SharedChoice />
    </>
  );
}

/** Stands in for every screen of a server with a join code, until someone signs in. */
export function SignInGate() {
  const open = useSignUps();
  return (
    <section class="card narrow stack">
      <h1>{t("account-welcome")}</h1>
      <p class="muted">{open ? t("account-gate-open") : t("account-gate-closed")}</p>
      <SignInForms />
    </section>
  );
}
