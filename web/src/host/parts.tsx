import type { Polled } from "../net/usePolled";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";

/** The gap between readings of what changes with no notice, such as who is online. */
export const POLL_EVERY = 3000;

/** Says that a reading has not come yet, or why it failed. */
export function Reading({ of: { value, fault } }: { of: Polled<unknown> }) {
  if (fault) return <Fault>{explain(fault)}</Fault>;
  return value ? null : <p class="muted">Looking…</p>;
}
