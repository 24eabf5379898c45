import { Store } from "../ui/store";

/** A secret that links carry as `#name=SECRET`, a part of the address that no server is sent.
 * It is taken out of the address at once, so that Back and a copied link do not bring it along. */
export function secretInAddress(name: string, secret = new Store<string | null>(null)) {
  const take = () => {
    const found = new URLSearchParams(location.hash.slice(1)).get(name);
    if (found === null) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    secret.set(found);
  };
  addEventListener("hashchange", take);
  take();
  return secret;
}
