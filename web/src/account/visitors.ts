/** A shared device forgets a player who has walked away, or has left in another tab. */
import { useEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { present, visitor } from "../net/players";
import { clockRuns } from "../net/socket";
import { toast } from "../ui/messages";
import { load, save } from "../ui/store";
import { signOut } from "./signIn";

const IDLE_MINUTES = 10;
const CHECK_EVERY = 5000;

/** A round on real boards can take this long, and nobody touches the screen meanwhile. */
const LONGEST_WAIT = 60 * 60_000;

/** When each part of the screen that waits for a tournament's next round began to. */
const waits = new Set<{ since: number }>();

/** While `waiting`, and for up to an hour after `progress` last changed, a visitor stays signed in
 * with their screen on. */
export function useAwaited(waiting: boolean, progress: number) {
  useEffect(() => {
    if (!waiting) return;
    const wait = { since: Date.now() };
    waits.add(wait);
    return () => void waits.delete(wait);
  }, [waiting, progress]);
}

const isAwaited = () => [...waits].some(({ since }) => Date.now() - since < LONGEST_WAIT);

export function forgetVisitorsWhoLeave() {
  const follow = () => {
    if (visitor.value && visitor.value.id !== present.value) signOut(visitor.value);
  };
  present.subscribe(follow);
  follow();

  // It is kept with the tab, as a browser can bring a closed tab back.
  let seenAt = load("seen-at", Date.now(), "tab");
  const check = () => {
    if (!visitor.value || Date.now() - seenAt < IDLE_MINUTES * 60_000) return;
    toast(t("account-idle", { name: visitor.value.name, minutes: IDLE_MINUTES }));
    signOut(visitor.value);
  };
  const seen = () => save("seen-at", (seenAt = Date.now()), "tab");
  // Timers stand still while a device sleeps, so the touch that wakes it must be checked first.
  const touched = () => {
    check();
    seen();
  };
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, touched, { capture: true, passive: true });
  // A player whose clock runs may be thinking.
  const engaged = () => (clockRuns.value || isAwaited()) && !document.hidden;
  setInterval(() => (engaged() ? touched() : check()), CHECK_EVERY);
  check();
}
