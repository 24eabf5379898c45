/** What must be seen whichever pane is open. */
import { useOverdue } from "../net/useAnswer";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import type { Current } from "./notebook/current";
import { opening } from "./notebook/open";
import { isOwnRunningGame, isRunningTournamentGame } from "./notebook/source";
import { useShortage } from "./notebook/storage";

const SHORTAGES = {
  tab: "Storage is full. Your latest notes last until this tab closes: export them.",
  memory: "Storage is full. Your latest notes are not saved: export them.",
};

export function Notices({
  now,
  waiting,
  error,
}: {
  now: Current;
  waiting: boolean;
  error?: string;
}) {
  const shortage = useShortage(now.owner);
  const slow = useOverdue(!!useStore(opening) || waiting);
  return (
    <div class="notices" role="status">
      {shortage && <p class="fault">{SHORTAGES[shortage]}</p>}
      {error && <p class="fault">{error}</p>}
      {slow && <p class="note">Waiting for the server…</p>}
      {isRunningTournamentGame(now) && !isOwnRunningGame(now) && (
        <p class="note">The computer is off until this tournament game is over.</p>
      )}
      {isOwnRunningGame(now) && (
        <p class="note">
          The computer is off until <Link to={`/g/${now.notebook.source?.id ?? ""}`}>your game</Link>{" "}
          is over.
        </p>
      )}
    </div>
  );
}
