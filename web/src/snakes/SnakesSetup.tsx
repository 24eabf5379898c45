import { useState } from "preact/hooks";
import { createGame } from "../game/create";
import type { Company } from "../game/kinds";
import { player } from "../net/players";
import type { SeatRequest } from "../net/types";
import { Check, Choice, useTask } from "../ui/forms";
import { Button, IconButton } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { capital } from "../ui/words";
import { TokenIcon, tokenOf } from "./art";
import { boardText, design } from "./design";
import { houseRules, HouseRulesFields } from "./houseRules";

const MOST_PLAYERS = 4;

interface Plan {
  where: "here" | "link" | "computer";
  name: string;
}

const PLACES = { device: "here", friend: "link", lobby: "link", computer: "computer" } as const;

const colorAt = (seat: number) => capital(tokenOf(seat).name.split(" ")[0] ?? "");

function seatFor({ where, name }: Plan, seat: number): SeatRequest {
  if (where === "link") return null;
  if (where === "computer") return { computer: true };
  return { me: true, label: name.trim() || (seat > 0 ? colorAt(seat) : undefined) };
}

interface RowProps {
  plan: Plan;
  seat: number;
  onChange: (plan: Plan) => void;
  onRemove?: () => void;
}

function PlanRow({ plan, seat, onChange, onRemove }: RowProps) {
  const usual = seat === 0 ? player.value?.name : colorAt(seat);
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

export function SnakesSetup({ company, ownBoard }: { company: Company; ownBoard?: boolean }) {
  const guest: Plan = { where: PLACES[company], name: "" };
  const [plans, setPlans] = useState<Plan[]>([{ where: "here", name: "" }, guest]);
  const [lobby, setLobby] = useState(company === "lobby");
  const [board, setBoard] = useState(ownBoard ? "own" : "classic");
  const rules = useStore(houseRules);
  const own = useStore(design);
  const { error, submit } = useTask();
  const open = plans.some(({ where }) => where === "link");
  const boards: [string, string][] = [
    ["classic", "Classic, 100"],
    ["small", "Short, 30"],
  ];
  if (own) boards.push(["own", `Yours, ${own.size}`]);
  const create = () =>
    createGame({
      game: "snakes",
      options: {
        ...rules,
        players: plans.length,
        board: own && board === "own" ? boardText(own) : board,
      },
      seats: plans.map(seatFor),
      lobby: lobby && open,
    });
  return (
    <form class="stack" onSubmit={submit(create)}>
      <ol class="plans" aria-label="Players">
        {plans.map((plan, seat) => (
          <PlanRow
            key={seat}
            plan={plan}
            seat={seat}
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
        <Choice label="Board" options={boards} value={board} onChange={setBoard} />
        {!ownBoard && (
          <p class="hint">
            Or draw your own in the <Link to="/editor">board editor</Link>.
          </p>
        )}
      </div>
      <HouseRulesFields rules={rules} />
      <Fault>{error}</Fault>
      <button class="primary large" data-first>
        {open ? "Create the game" : "Start the game"}
      </button>
    </form>
  );
}
