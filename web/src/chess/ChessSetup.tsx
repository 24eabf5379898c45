import { useState } from "preact/hooks";
import { checkPlayable } from "../bots/playable";
import { chosenComputer, OpponentChoice } from "../computer/Opponent";
import { createGame } from "../game/create";
import type { Company } from "../game/kinds";
import type { SeatRequest } from "../net/types";
import { Choice, Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { load, save } from "../ui/store";
import { turnOf } from "./fen";
import type { Color } from "./types";
import { VariantChoice } from "./variants";

const CLOCKS = [
  ["-", "None"],
  ["180+2", "3+2"],
  ["300+3", "5+3"],
  ["600+5", "10+5"],
  ["900+10", "15+10"],
  ["1800+0", "30+0"],
  ["days", "Days"],
  ["other", "Other"],
] as const;

const COMPANY = [
  ["friend", "A friend"],
  ["device", "This device"],
  ["lobby", "Anyone"],
  ["computer", "Computer"],
] as const;

const COLORS = [
  ["w", "White"],
  [null, "Random"],
  ["b", "Black"],
] as const;

const USUAL = { clock: "-", minutes: "10", increment: "0", days: "3", variant: "standard" };

/** Most bots decline a game without a clock. */
const FOR_BOTS = { clock: "300+3" };

function clockOption({ clock, minutes, increment, days }: typeof USUAL) {
  if (clock === "days") return { days: Number(days) };
  if (clock === "other") return `${Math.round(Number(minutes) * 60)}+${Number(increment)}`;
  return clock === "-" ? null : clock;
}

/** Our seat, then the other. */
function seatsFor(company: Company, other: string, color: Color | null): SeatRequest[] {
  if (company !== "device")
    return [{ me: true }, company === "friend" && other ? { invite: other } : null];
  if (other) return [{ me: true }, { me: true, label: other }];
  const labels = color === "b" ? ["Black", "White"] : ["White", "Black"];
  return labels.map((label) => ({ me: true, label }));
}

/** With `bot`, a player's id, the form challenges that bot. */
export function ChessSetup({ bot, ...props }: { company: Company; bot?: string }) {
  const [company, setCompany] = useState(props.company);
  const memory = bot ? "chess-bot" : "chess";
  const [form, setForm] = useState(() => ({ ...USUAL, ...(bot && FOR_BOTS), ...load(memory, {}) }));
  const [color, setColor] = useState<Color | null>(null);
  const [other, setOther] = useState("");
  const [fen, setFen] = useState("");
  const { error, submit } = useTask();
  const bind = (key: keyof typeof USUAL) => ({
    value: form[key],
    onChange: (value: string) => setForm({ ...form, [key]: value }),
  });
  const create = async () => {
    const start = fen.trim().replace(/\s+/g, " ");
    const side = color ?? (company === "device" && !other.trim() ? "w" : null);
    const seats: SeatRequest[] =
      company === "computer"
        ? [{ me: true }, { computer: chosenComputer(form.variant) }]
        : seatsFor(company, bot ?? other.trim(), side);
    if (bot) checkPlayable(form.variant, start);
    const draws = bot ? "online" : null; // A bot cannot claim one.
    await createGame({
      game: "chess",
      options: { variant: form.variant, clock: clockOption(form), fen: start || null, draws },
      seats: side && side !== turnOf(start) ? seats.reverse() : seats,
      shuffle: !side,
      lobby: company === "lobby",
    });
    save(memory, form);
  };
  return (
    <form class="stack" onSubmit={submit(create)}>
      {!bot && (
        <div class="twos-on-phones">
          <Choice<Company>
            label="Opponent"
            options={COMPANY}
            value={company}
            onChange={setCompany}
          />
        </div>
      )}
      {company === "device" && (
        <Field label="The other player's name (optional)" value={other} onChange={setOther} />
      )}
      {company === "computer" && <OpponentChoice variant={form.variant} />}
      <div class="fours">
        <Choice label="Clock: minutes + seconds a move" options={CLOCKS} {...bind("clock")} />
      </div>
      {form.clock === "days" && (
        <Field
          label="Days for each move"
          type="number"
          min={1}
          max={365}
          required
          {...bind("days")}
        />
      )}
      {form.clock === "other" && (
        <div class="row even">
          <Field
            label="Minutes"
            type="number"
            min={0.25}
            step={0.25}
            required
            {...bind("minutes")}
          />
          <Field label="Seconds a move" type="number" min={0} required {...bind("increment")} />
        </div>
      )}
      <Choice<Color | null> label="You play" options={COLORS} value={color} onChange={setColor} />
      <VariantChoice {...bind("variant")} />
      <details>
        <summary>More options</summary>
        <div class="stack">
          {company === "friend" && !bot && (
            <Field label="Keep the seat for a player, by name" value={other} onChange={setOther} />
          )}
          <Field label="Start from a position (FEN)" value={fen} onChange={setFen} />
        </div>
      </details>
      <Fault>{error}</Fault>
      <button class="primary large" data-first>
        {company === "device" || company === "computer"
          ? "Start the game"
          : bot
            ? "Send the challenge"
            : "Create the game"}
      </button>
    </form>
  );
}
