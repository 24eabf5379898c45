import { useState } from "preact/hooks";
import { ABSENCE, createGame } from "../game/create";
import type { Opponents } from "../game/kinds";
import { rich, t } from "../i18n/messages";
import { player } from "../net/players";
import type { SeatRequest } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { Check, Choice, useTask } from "../ui/forms";
import { Button, IconButton } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { colorName, TokenIcon } from "./art";
import { CountingChoice } from "./counting";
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
        dir="auto"
        aria-label={t("snakes-player-name", { number: seat + 1 })}
        placeholder={
          { here: usual, link: t("snakes-joins-by-link"), computer: t("snakes-computer") }[
            plan.where
          ]
        }
        autocomplete="off"
        disabled={plan.where !== "here"}
        value={plan.where === "here" ? plan.name : ""}
        onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
      />
      <select
        aria-label={t("snakes-player-place", { number: seat + 1 })}
        value={plan.where}
        onChange={(event) =>
          onChange({ ...plan, where: event.currentTarget.value as Plan["where"] })
        }
      >
        <option value="here">{t("snakes-here")}</option>
        <option value="link">{t("snakes-far-away")}</option>
        <option value="computer">{t("snakes-computer")}</option>
      </select>
      <IconButton
        icon="close"
        label={t("snakes-remove-player", { number: seat + 1 })}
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
  const trap = fresh && report?.warning_reason?.args.squares;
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
      <ol class="plans" aria-label={t("host-players")}>
        {plans.map((plan, seat) => (
          <PlanRow
            key={seat}
            plan={plan}
            seat={seat}
            usual={seat === owner ? player.value?.name : colorName(seat)}
            onChange={(changed) => setPlans(plans.map((one, at) => (at === seat ? changed : one)))}
            onRemove={
              plans.length > 2 ? () => setPlans(plans.filter((_, at) => at !== seat)) : undefined
            }
          />
        ))}
      </ol>
      {plans.length < MOST_PLAYERS && (
        <Button
          icon="plus"
          label={t("snakes-add-player")}
          onClick={() => setPlans([...plans, guest])}
        />
      )}
      {open && <Check label={t("snakes-lobby")} value={lobby} onChange={setLobby} />}
      <div>
        <Choice
          label={t("snakes-board")}
          options={boardChoices(own)}
          value={board}
          onChange={setBoard}
        />
        {!ownBoard && (
          <p class="hint">
            {rich("snakes-draw-own", {
              link: <Link to="/editor">{t("snakes-draw-own-link")}</Link>,
            })}
          </p>
        )}
      </div>
      <CountingChoice />
      <HouseRulesFields rules={rules} />
      {trap && (
        <p class="note" role="status">
          {t("snakes-trap", { squares: trap, count: String(trap).split(",").length })}{" "}
          {rules.finish === "exact" && t("snakes-trap-advice")}
        </p>
      )}
      {open && <p class="muted small">{absenceWords({ absence: ABSENCE })}</p>}
      <Fault>{error}</Fault>
      <button class="primary large" data-first>
        {open ? t("snakes-create") : t("snakes-start")}
      </button>
    </form>
  );
}
