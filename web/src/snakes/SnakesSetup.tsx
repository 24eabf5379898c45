import { useState } from "preact/hooks";
import { ABSENCE, createGame } from "../game/create";
import type { Opponents } from "../game/kinds";
import { player } from "../net/players";
import type { SeatRequest } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { Check, Choice, useTask } from "../ui/forms";
import { Button, IconButton } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { COLORS, TokenIcon } from "./art";
import { boardChoices, boardText, design } from "./design";
import { absenceWords, houseRules, HouseRulesFields } from "./houseRules";
import type { BoardReport } from "./types";

const MOST_PLAYERS = 4;

interface Plan {
  where: "here" | "link" | "computer";
  name: string;
}

const PLACES = { device: "here", friend: "link", lobby: "link", computer: "computer" } as const;

function seatFor({ where, name }: Plan): SeatRequest {
  if (where === "link") return null;
  if (where === "computer") return { computer: true };
  return { me: true, label: name.trim() || undefined };
}

interface RowProps {
  plan: Plan;
  seat: number;
  /** What the seat is called if it is given no name. */
  usual?: string;
  onChange: (plan: Plan) => void;
  onRemove?: () => void;
}

function PlanRow({ plan, seat, usual, onChange, onRemove }: RowProps) {
  return (
    <li class="row">
      <TokenIcon seat={seat} />
      <input
        aria-label={`Player ${seat + 1}'s name`}
        placeholder={{ here: usual, link: "Joins by link", computer: "Computer" }[plan.where]}
        autocomplete="off"
        disabled={plan.where !== "here"}
        value={plan.where === "here" ? plan.name : ""}
        onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
      />
      <select
        aria-label={`Where player ${seat + 1} is`}
        value={plan.where}
        onChange={(event) =>
          onChange({ ...plan, where: event.currentTarget.value as Plan["where"] })
        }
      >
        <option value="here">Here</option>
        <option value="link">Far away</option>
        <option value="computer">Computer</option>
      </select>
      <IconButton
        icon="close"
        label={`Remove player ${seat + 1}`}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </li>
  );
}

export function SnakesSetup({ opponents, ownBoard }: { opponents: Opponents; ownBoard?: boolean }) {
  const guest: Plan = { where: PLACES[opponents], name: "" };
  const [plans, setPlans] = useState<Plan[]>([{ where: "here", name: "" }, guest]);
  const [lobby, setLobby] = useState(opponents === "lobby");
  const [board, setBoard] = useState(ownBoard ? "own" : "classic");
  const rules = useStore(houseRules);
  const own = useStore(design);
  const { error, submit } = useTask();
  const open = plans.some(({ where }) => where === "link");
  const owner = plans.findIndex(({ where, name }) => where === "here" && !name.trim());
  const options = { ...rules, board: own && board === "own" ? boardText(own) : board };
  const { value: report, fresh } = useAnswer<BoardReport>("/snakes/odds", options);
  const trap = fresh && /stranded on (.*?), with no way/.exec(report?.warning ?? "")?.[1];
  const pair = lobby && plans.every(({ where }, seat) => where === (seat ? "link" : "here"));
  const create = () =>
    createGame({
      game: "snakes",
      options: { ...options, players: plans.length },
      seats: plans.map(seatFor),
      lobby: lobby && open,
      pair,
      shuffle: pair,
      absence: ABSENCE,
      idle: true,
    });
  return (
    <form class="stack" onSubmit={submit(create)}>
      <ol class="plans" aria-label="Players">
        {plans.map((plan, seat) => (
          <PlanRow
            key={seat}
            plan={plan}
            seat={seat}
            usual={seat === owner ? player.value?.name : COLORS[seat]}
            onChange={(changed) => setPlans(plans.map((one, at) => (at === seat ? changed : one)))}
            onRemove={
              plans.length > 2 ? () => setPlans(plans.filter((_, at) => at !== seat)) : undefined
            }
          />
        ))}
      </ol>
      {plans.length < MOST_PLAYERS && (
        <Button icon="plus" label="Add a player" onClick={() => setPlans([...plans, guest])} />
      )}
      {open && <Check label="Let anyone join from the lobby" value={lobby} onChange={setLobby} />}
      <div>
        <Choice label="Board" options={boardChoices(own)} value={board} onChange={setBoard} />
        {!ownBoard && (
          <p class="hint">
            Or draw your own in the <Link to="/editor">board editor</Link>.
          </p>
        )}
      </div>
      <HouseRulesFields rules={rules} />
      {trap && (
        <p class="note" role="status">
          With these rules a player can be stuck on {trap} for good.
          {rules.finish === "exact" &&
            " Under House rules, choose Bounce back or Win anyway to avoid that."}
        </p>
      )}
      {open && <p class="muted small">{absenceWords({ absence: ABSENCE })}</p>}
      <Fault>{error}</Fault>
      <button class="primary large" data-first>
        {open ? "Create the game" : "Start the game"}
      </button>
    </form>
  );
}
