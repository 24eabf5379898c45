/** The players who have signed in on this device, and which of them this tab speaks for. */
import { load, save, Store, stored } from "../ui/store";

export interface Account {
  id: string;
  name: string;
  token: string;
  /** The sign-in code, if this device was shown it. */
  code?: string;
}

export const accounts = stored<Account[]>("players", []);

// A tab keeps its own player, so that a switch in one tab takes no seat from another.
const lastId = load<string | null>("player", load("player", null), "tab");

export const player = new Store(accounts.value.find(({ id }) => id === lastId) ?? null);

export function switchTo(account: Account | null) {
  save("player", account?.id ?? null);
  save("player", account?.id ?? null, "tab");
  player.set(account);
}

export function remember(account: Account) {
  accounts.set([account, ...accounts.value.filter(({ id }) => id !== account.id)]);
  switchTo(account);
}

export function forget(account: Account) {
  accounts.set(accounts.value.filter(({ token }) => token !== account.token));
  if (player.value?.token === account.token) switchTo(null);
}
