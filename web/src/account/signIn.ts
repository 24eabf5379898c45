/** Signing up, in and out. */
import { t } from "../i18n/messages";
import { codeOf, isPassing, json, post, randomId } from "../net/api";
import {
  type Account,
  accounts,
  forget,
  refusal,
  remember,
  sharedDevice,
  switchTo,
  visitAs,
  visitor,
} from "../net/players";
import { server } from "../net/socket";
import { clearAnnouncements } from "../ui/messages";
import { load, save } from "../ui/store";
import { tidyCode } from "./code";
import { showCode } from "./NewCode";

// eslint-disable-next-line page/no-loose-text -- only the API shows it
const DEVICE = "Browser";
const KEYS_KEPT = 20;

/** A server with a join code is most likely a classroom's. */
export const isShared = () => sharedDevice.value ?? server.value?.join_code ?? false;

/** Forgets the player at once, since nobody should stay signed in for want of a network. */
export function signOut(account: Account) {
  const kept = accounts.value.length;
  forget(account);
  clearAnnouncements();
  // "Not shared" was one player's word, which must not bind whoever comes next.
  if (kept > 0 && accounts.value.length === 0 && sharedDevice.value === false)
    sharedDevice.set(null);
  json("DELETE", "/me/tokens/current", { token: account.token }).catch(() => undefined);
}

function dismissVisitor() {
  if (visitor.value) signOut(visitor.value);
}

export function switchPlayer(account: Account) {
  dismissVisitor();
  switchTo(account);
}

export function become(account: Account, shared = isShared()) {
  dismissVisitor();
  if (shared) visitAs(account);
  else remember(account);
}

export async function openSession(code: string): Promise<Account> {
  const body = { code: tidyCode(code), device: DEVICE };
  return { ...(await json<Account>("POST", "/sessions", { body, token: null })), code: body.code };
}

export async function signIn(code: string, shared?: boolean) {
  become(await openSession(code), shared);
}

/** Makes a player. A try whose answer was lost gets the same player again, by its key.
 * With the secret of a host's link, they are the host. */
export async function enrol(
  name: string,
  joinCode: string,
  device: string,
  secret?: string,
): Promise<Account> {
  const keys = () => new Map(load<[string, string][]>("sign-up-keys", []));
  const key = keys().get(name.toLowerCase()) ?? randomId();
  save("sign-up-keys", [...keys().set(name.toLowerCase(), key)].slice(-KEYS_KEPT));
  try {
    const made = await post<Account>(secret ? "/host" : "/players", {
      name,
      ...(secret ? { secret } : { join_code: joinCode || null }),
      device,
      key,
    });
    save(
      "sign-up-keys",
      [...keys()].filter(([, other]) => other !== key),
    );
    return made;
  } catch (fault) {
    if (isPassing(fault)) throw new Error(t("account-sign-up-unanswered"));
    throw fault;
  }
}

export async function signUp(name: string, joinCode: string, secret?: string) {
  const account = await enrol(name, joinCode, DEVICE, secret);
  become(account);
  if (account.code) await showCode(account.id, account.code);
}

/** Tries the token of a player whom the server refused. Gives whether it works again. */
export async function readmit(account: Account): Promise<boolean> {
  try {
    await json("GET", "/me", { token: account.token });
    if (refusal.value?.account.token === account.token) refusal.set(null);
    return true;
  } catch (fault) {
    if (isPassing(fault)) throw fault;
    const blocked = codeOf(fault) === "player_blocked";
    if (refusal.value?.account.token === account.token) refusal.set({ account, blocked });
    return false;
  }
}
