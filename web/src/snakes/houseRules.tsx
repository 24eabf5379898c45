import type { GameSummary } from "../net/types";
import { Check, Choice } from "../ui/forms";
import { stored } from "../ui/store";
import { duration } from "../ui/words";
import type { HouseRules } from "./types";

export const USUAL: HouseRules = { dice: "1d6", finish: "exact", again_on: 0, enter_on: 0 };

/** The last choice, shared by the editor and the form for a new game. */
export const houseRules = stored("house-rules", USUAL);

const FINISHES = [
  ["exact", "Stay put"],
  ["bounce", "Bounce back"],
  ["overshoot", "Win anyway"],
] as const;

const DICE = [
  ["1d6", "One die"],
  ["2d6", "Two dice"],
] as const;

export function rulesWords({ dice, finish, again_on, enter_on }: HouseRules): string {
  return [
    dice !== USUAL.dice && (dice === "2d6" ? "Two dice." : "Special dice."),
    finish === "exact" && "Finish with an exact roll.",
    finish === "bounce" && "Too high a roll bounces back.",
    finish === "overshoot" && "Any roll can finish.",
    again_on > 0 && `Roll ${again_on} to go again.`,
    enter_on > 0 && `Roll ${enter_on} to start.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const absenceWords = ({ absence }: Pick<GameSummary, "absence">) =>
  absence ? `After ${duration(absence)} without a roll, the others may go on without you.` : "";

interface Props {
  rules: HouseRules;
  onChange?: (rules: HouseRules) => void;
}

export function HouseRulesFields({ rules, onChange = (next) => houseRules.set(next) }: Props) {
  const change = (part: Partial<HouseRules>) => onChange({ ...rules, ...part });
  const changed = rulesWords(rules) !== rulesWords(USUAL);
  return (
    <details>
      <summary>House rules{changed && `: ${rulesWords(rules)}`}</summary>
      <div class="stack">
        <Choice<string>
          label="On a roll past the last square"
          options={FINISHES}
          value={rules.finish}
          onChange={(finish) => change({ finish })}
        />
        <Choice<string>
          label="Dice"
          options={DICE}
          value={rules.dice}
          onChange={(dice) => change({ dice })}
        />
        <Check
          label="A six rolls again"
          value={rules.again_on === 6}
          onChange={(on) => change({ again_on: on ? 6 : 0 })}
        />
        <Check
          label="You need a six to start"
          value={rules.enter_on === 6}
          onChange={(on) => change({ enter_on: on ? 6 : 0 })}
        />
      </div>
    </details>
  );
}
