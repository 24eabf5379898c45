/** How a game ended that never began. */
import type { GameEvent } from "../net/types";
import { Problem } from "../ui/messages";
import type { Table } from "./session";

const CAUSES: Record<string, string | undefined> = {
  expired: "Nobody took it up in time.",
  maker_gone: "The player who offered it has gone.",
  group_closed: "Its players are no longer in a group together.",
  referee: "An organiser ended it.",
};

/** The reasons that bots give. */
const REFUSALS: Record<string, string | undefined> = {
  later: "Ask again later.",
  tooFast: "Try a slower clock.",
  tooSlow: "Try a faster clock.",
  timeControl: "Try another clock.",
  rated: "It plays only rated games, and there are none here.",
  standard: "Try standard chess.",
  variant: "Try another variant.",
  noBot: "It does not play bots.",
  onlyBot: "It plays only bots.",
};

export function CalledOff({ table: { game, events } }: { table: Table }) {
  const abort: (GameEvent & { player?: string }) | undefined = events.find(
    ({ type }) => type === "abort",
  );
  const guest = game.invited.find((one) => one && one.id === abort?.player);
  if (guest) {
    return (
      <Problem title="Challenge declined">
        <bdi>{guest.name ?? "Your opponent"}</bdi> declined. {REFUSALS[abort?.reason ?? ""]}
      </Problem>
    );
  }
  return (
    <Problem title="Game called off">
      {CAUSES[abort?.reason ?? ""] ?? "It was cancelled before it began."}
    </Problem>
  );
}
