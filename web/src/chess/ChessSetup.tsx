import { useState } from "preact/hooks";
import { NameField } from "../account/NameField";
import { ABSENCE, createGame } from "../game/create";
import type { Opponents } from "../game/kinds";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import type { SeatRequest } from "../net/types";
import { Check, Choice, Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { load, save } from "../ui/store";
import { ClockChoice, clockOption, NO_CLOCK } from "./ClockChoice";
import { underRules } from "./draft";
import { turnOf } from "./fen";
import { chosenComputer, OpponentChoice } from "./Opponent";
import { checkPlayable } from "./playable";
import { useRatingsShown } from "./rating/parts";
import { StartChoice } from "./StartChoice";
import type { Color } from "./types";
import { absenceWords, isLive, offered, ownStart, VariantChoice } from "./variants";

const OPPONENTS = ["friend", "device", "lobby", "computer"] as const;

const COLORS = [
  ["w", "white"],
  [null, "chess-random"],
  ["b", "black"],
] as const;

const USUAL = { ...NO_CLOCK, variant: "standard", rated: false };

/** Most bots decline a game without a clock. */
const FOR_BOTS = { clock: "300+3" };

interface Props {
  opponents: Opponents;
  /** A player's id. The form then challenges that bot. */
  bot?: string;
  /** The position to play, at first as the side to move. */
  start?: { variant: string; fen: string };
}

export function ChessSetup({ bot, start, ...props }: Props) {
  const [opponents, setOpponents] = useState(props.opponents);
  const memory = bot ? "chess-bot" : "chess";
  const [form, setForm] = useState(() => ({
    ...USUAL,
    ...(bot && FOR_BOTS),
    ...load(memory, {}),
    ...(start && { variant: start.variant }),
  }));
  const [fen, setFen] = useState(start ? ownStart(start.variant, start.fen) : "");
  const [color, setColor] = useState<Color | null>(fen ? turnOf(fen) : null);
  const [label, setLabel] = useState("");
  const [guest, setGuest] = useState("");
  const { error, submit } = useTask();
  const clock = clockOption(form);
  const ratable = useRatingsShown() && !fen && (opponents === "friend" || opponents === "lobby");
  // An offer in the lobby needs the rule too, by which it ends when its maker has gone.
  const ruled = opponents === "lobby" || (opponents === "friend" && isLive(clock));
  const absence = ruled ? ABSENCE : undefined;
  const rule = absenceWords({ absence: absence ?? null, options: { clock } });
  const setVariant = (variant: string) => {
    setForm({ ...form, variant });
    if (fen) setFen(underRules(fen, offered(variant)?.fen ?? ""));
  };
  const otherSeat = (): SeatRequest => {
    if (opponents === "computer") return { computer: chosenComputer(form.variant) };
    if (opponents === "device") return { me: true, label: label.trim() || undefined };
    const invite = opponents === "friend" && (bot ?? guest.trim());
    if (!invite) return null;
    if (invite.toLowerCase() === player.value?.name.toLowerCase())
      throw new Error(t("chess-own-name"));
    return { invite };
  };
  const create = async () => {
    const side = color ?? (opponents !== "device" ? null : Math.random() < 0.5 ? "w" : "b");
    const seats: SeatRequest[] = [{ me: true }, otherSeat()];
    if (bot) checkPlayable(form.variant, fen);
    const draws = bot ? "online" : null; // A bot cannot claim one.
    await createGame({
      game: "chess",
      options: { variant: form.variant, clock, fen: fen || null, draws },
      seats: side && side !== turnOf(fen) ? seats.reverse() : seats,
      shuffle: !side,
      lobby: opponents === "lobby",
      pair: opponents === "lobby",
      rated: ratable && form.rated,
      absence,
    });
    if (!start) save(memory, form);
  };
  return (
    <form class="stack" onSubmit={submit(create)}>
      {!bot && (
        <div class="twos-on-phones">
          <Choice<Opponents>
            label={t("chess-opponent")}
            options={OPPONENTS.map((one) => [one, t(`chess-opponent-${one}`)] as const)}
            value={opponents}
            onChange={setOpponents}
          />
        </div>
      )}
      {opponents === "device" && (
        <Field label={t("chess-other-name")} value={label} onChange={setLabel} />
      )}
      {opponents === "friend" && !bot && (
        <NameField label={t("chess-friend-name")} value={guest} onChange={setGuest} />
      )}
      {opponents === "computer" && <OpponentChoice variant={form.variant} />}
      <ClockChoice value={form} onChange={(change) => setForm({ ...form, ...change })} />
      <Choice<Color | null>
        label={t("chess-you-play")}
        options={COLORS.map(([one, id]) => [one, t(id)] as const)}
        value={color}
        onChange={setColor}
      />
      <VariantChoice value={form.variant} onChange={setVariant} />
      {ratable && (
        <Check
          label={t("chess-rated")}
          value={form.rated}
          onChange={(rated) => setForm({ ...form, rated })}
        />
      )}
      <StartChoice variant={form.variant} fen={fen} onChange={setFen} />
      {rule && <p class="muted small">{rule}</p>}
      <Fault>{error}</Fault>
      <button class="primary large" data-first>
        {opponents === "device" || opponents === "computer"
          ? t("chess-start-game")
          : bot
            ? t("chess-send-challenge")
            : t("chess-create-game")}
      </button>
    </form>
  );
}
