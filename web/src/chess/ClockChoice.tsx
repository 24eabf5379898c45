import { t } from "../i18n/messages";
import { Choice, Field } from "../ui/forms";

const clocks = () =>
  [
    ["-", t("chess-clock-none")],
    ["180+2", "3+2"],
    ["300+3", "5+3"],
    ["600+5", "10+5"],
    ["900+10", "15+10"],
    ["1800+0", "30+0"],
    ["days", t("chess-clock-days")],
    ["other", t("chess-clock-other")],
  ] as const;

export const NO_CLOCK = { clock: "-", minutes: "10", increment: "0", days: "3" };

type ClockForm = typeof NO_CLOCK;

export function clockOption({ clock, minutes, increment, days }: ClockForm) {
  if (clock === "days") return { days: Number(days) };
  if (clock === "other") return `${Math.round(Number(minutes) * 60)}+${Number(increment)}`;
  return clock === "-" ? null : clock;
}

/** The form that shows a clock which was chosen before. */
export function clockForm(option: unknown): ClockForm {
  if (!option) return NO_CLOCK;
  if (typeof option !== "string")
    return { ...NO_CLOCK, clock: "days", days: String((option as { days?: number }).days ?? "") };
  if (clocks().some(([clock]) => clock === option)) return { ...NO_CLOCK, clock: option };
  const [, seconds, increment = "0"] = /^(\d+)(?:\+(\d+))?$/.exec(option) ?? [];
  const minutes = seconds ? String(Number(seconds) / 60) : NO_CLOCK.minutes;
  return { ...NO_CLOCK, clock: "other", minutes, increment };
}

interface Props {
  value: ClockForm;
  onChange: (change: Partial<ClockForm>) => void;
}

export function ClockChoice({ value: form, onChange }: Props) {
  const bind = (key: keyof ClockForm) => ({
    value: form[key],
    onChange: (value: string) => onChange({ [key]: value }),
  });
  return (
    <>
      <div class="fours">
        <Choice label={t("chess-clock")} options={clocks()} {...bind("clock")} />
      </div>
      {form.clock === "days" && (
        <Field
          label={t("chess-days-each-move")}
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
            label={t("chess-minutes")}
            type="number"
            min={0.25}
            step={0.25}
            required
            {...bind("minutes")}
          />
          <Field
            label={t("chess-increment")}
            type="number"
            min={0}
            required
            {...bind("increment")}
          />
        </div>
      )}
    </>
  );
}
