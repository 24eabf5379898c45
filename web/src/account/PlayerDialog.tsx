/** Who is playing on this device, and how to be the same player on another. */
import { useEffect, useState } from "preact/hooks";
import { listed } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { post } from "../net/api";
import { ownUnsent } from "../net/outbox";
import {
  type Account,
  accounts,
  amend,
  forget,
  player,
  sharedDevice,
  visitAs,
  visitor,
} from "../net/players";
import { persist } from "../net/useFetched";
import { confirm } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import { useStore } from "../ui/store";

import { isShared, signOut, switchPlayer } from "./signIn";
import { SignInForms } from "./SignUp";

const whileSignedIn = (me: Account) => ({ on: player, test: () => player.value?.id === me.id });

/** The kept code is shown only once the server has said that it still works. */
function Code({ code }: { code?: string }) {
  const [checked, setChecked] = useState<{ code: string; valid: boolean }>();
  useEffect(() => {
    if (!code) return;
    return persist(
      () => post<{ valid: boolean }>("/me/code/check", { code }),
      ({ valid }) => setChecked({ code, valid }),
    );
  }, [code]);
  if (!code) return <p class="note">{t("account-code-absent")}</p>;
  if (checked?.code !== code) return <p class="muted">{t("account-code-checking")}</p>;
  if (checked.valid) return <p class="code">{code}</p>;
  return <p class="note">{t("account-code-replaced")}</p>;
}

function SignInCode({ me }: { me: Account }) {
  const { error, run } = useTask();
  const [open, setOpen] = useState(false);
  const renew = async () => {
    const sure = await confirm({
      title: t("account-renew-title"),
      text: t("account-renew-text", { name: me.name }),
      yes: t("account-renew"),
      holds: whileSignedIn(me),
    });
    if (sure) amend(me.id, await post<{ code: string }>("/me/code"));
  };
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("account-show-code")}</summary>
      <div class="stack">
        {open && <Code code={me.code} />}
        <p class="muted small">{rich("account-code-warning", { name: <bdi>{me.name}</bdi> })}</p>
        <button onClick={() => run(renew)}>{t("account-renew")}</button>
        <Fault>{error}</Fault>
      </div>
    </details>
  );
}

/** A device that turns out to be shared still has the players whom it kept before. */
function KeptPlayers() {
  const kept = useStore(accounts);
  useStore(sharedDevice);
  if (!isShared() || kept.length === 0) return null;
  const names = listed(kept.map(({ name }) => name));
  const clear = async () => {
    const sure = await confirm({
      title: t("account-kept-title"),
      text: t("account-kept-text", { names }),
      yes: t("account-kept-yes"),
      holds: { on: accounts, test: () => accounts.value === kept },
    });
    if (!sure) return;
    const me = kept.find(({ token }) => token === player.value?.token);
    for (const account of kept) (account === me ? forget : signOut)(account);
    if (me) visitAs(me);
  };
  return (
    <div class="note stack">
      <p>{rich("account-kept", { names: <bdi>{names}</bdi> })}</p>
      <button onClick={() => void clear()}>{t("account-kept-forget")}</button>
    </div>
  );
}

function Present({ me, onClose }: { me: Account; onClose: () => void }) {
  const visiting = useStore(visitor);
  useStore(sharedDevice);
  const leave = async () => {
    const unsent = ownUnsent().length > 0 ? `${t("account-sign-out-unsent")} ` : "";
    const sure = await confirm({
      title: t("account-sign-out-title", { name: me.name }),
      text: unsent + t("account-sign-out-text"),
      yes: t("account-sign-out"),
      holds: whileSignedIn(me),
    });
    if (!sure) return;
    signOut(me);
    onClose();
  };
  const visit = () => {
    onClose();
    navigate(`/players/${me.id}`);
  };
  return (
    <>
      <div class="row even">
        <button onClick={visit}>{t("your-games")}</button>
        <button onClick={() => void leave()}>{t("account-sign-out")}</button>
      </div>
      {!visiting && !isShared() && <SignInCode me={me} />}
      <h3 class="caption">{t("account-someone-else")}</h3>
    </>
  );
}

export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const me = useStore(player);
  const others = useStore(accounts).filter(({ id }) => id !== me?.id);
  const choose = (account: Account) => () => {
    switchPlayer(account);
    onClose();
  };
  return (
    <Dialog title={me?.name ?? t("account-who")} onClose={onClose}>
      {me && <Present key={me.id} me={me} onClose={onClose} />}
      {others.length > 0 && (
        <div class="row wrap">
          {others.map((one) => (
            <Button key={one.id} icon="person" label={one.name} onClick={choose(one)} />
          ))}
        </div>
      )}
      <SignInForms onDone={onClose} />
      <KeptPlayers />
    </Dialog>
  );
}
