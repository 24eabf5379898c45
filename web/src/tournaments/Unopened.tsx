import { NotFound } from "../account/NotFound";
import { ApiError } from "../net/api";
import { player } from "../net/players";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";

/** Stands in for a screen whose tournament has not been read. */
export function Unopened({ fault }: { fault: unknown }) {
  if (fault instanceof ApiError && fault.status === 404) {
    return (
      <NotFound title="No such tournament">
        {player.value
          ? "Check the link, or ask the organiser."
          : "Check the link. If it is for your class or club, sign in first."}
      </NotFound>
    );
  }
  return fault ? <Fault>{explain(fault)}</Fault> : <p class="loading">Opening the tournament…</p>;
}
