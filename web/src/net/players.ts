/** The players who are signed in on this device, and which of them this tab speaks for.
 * Only a person's own choice removes a player: nothing that the server says does. */
import { load, save, Store, stored } from "../ui/store";

export interface Account {
  id: string;
  name: string;
  token: string;
  /** The sign-in code, if this device was shown it and may keep it. */
  code?: string;
}

/** The players whom the device keeps. */
export const accounts = stored<Account[]>("players", []);

/** The player of a shared device, who has no code here and lasts as long as the tab at most. */
export const visitor = stored<Account | null>("visitor", null, "tab");

/** The id of the one visitor whom the device has in all its tabs, if it has any. */
export const present = stored<string | null>("present", null);

/** Whether the device is shared, or null until someone has said. */
export const sharedDevice = stored<boolean | null>("shared", null);

/** Why the server does not accept the chosen player just now. */
export const refusal = new Store<{ account: Account; blocked: boolean } | null>(null);

// A tab keeps its own player, so that a switch in one tab takes no seat from another.
let chosenId = load<string | null>("player", load("player", null), "tab");

function active(): Account | null {
  const account = visitor.value ?? accounts.value.find(({ id }) => id === chosenId) ?? null;
  if (account?.token !== refusal.value?.account.token) refusal.set(null);
  return refusal.value ? null : account;
}

export const player = new Store(active());

const refresh = () => player.set(active());
for (const store of [accounts, visitor, refusal]) store.subscribe(refresh);

/** Listens for another player or, by "token", for a new sign-in of the same one too. */
export function onPlayerChange(by: "id" | "token", listener: () => void) {
  let last = player.value?.[by];
  player.subscribe(() => {
    if (player.value?.[by] === last) return;
    last = player.value?.[by];
    listener();
  });
}

function choose(id: string | null) {
  chosenId = id;
  save("player", id);
  save("player", id, "tab");
}

export function switchTo({ id }: Account) {
  choose(id);
  visitor.set(null);
  present.set(null);
  refusal.set(null);
  refresh();
}

/** Keeps a player on the device, and becomes them. */
export function remember(account: Account) {
  accounts.set([account, ...accounts.value.filter(({ id }) => id !== account.id)]);
  switchTo(account);
}

/** Becomes a player on a shared device. */
export function visitAs({ id, name, token }: Account) {
  choose(null);
  visitor.set({ id, name, token });
  present.set(id);
}

/** Changes what is known of a player, such as their name. */
export function amend(id: string, change: Partial<Account>) {
  if (visitor.value?.id === id) visitor.set({ ...visitor.value, ...change, code: undefined });
  if (accounts.value.some((one) => one.id === id))
    accounts.set(accounts.value.map((one) => (one.id === id ? { ...one, ...change } : one)));
}

export function forget({ id, token }: Account) {
  if (visitor.value?.token === token) visitor.set(null);
  if (present.value === id) present.set(null);
  accounts.set(accounts.value.filter((one) => one.token !== token));
}
