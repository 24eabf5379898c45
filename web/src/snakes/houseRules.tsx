import { duration } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { GameSummary } from "../net/types";
import { Check, Choice } from "../ui/forms";
import { stored } from "../ui/store";
import type { HouseRules } from "./types";

export const USUAL: HouseRules = { dice: "1d6", finish: "exact", again_on: 0, enter_on: 0 };

/** The last choice, shared by the editor and the form for a new game. */
export const houseRules = stored("house-rules", USUAL);

const finishes = () =>
  [
    ["exact", t("snakes-finish-exact")],
    ["bounce", t("snakes-finish-bounce")],
    ["overshoot", t("snakes-finish-overshoot")],
  ] as const;

const diceChoices = () =>
  [
    ["1d6", t("snakes-one-die")],
    ["2d6", t("snakes-two-dice")],
  ] as const;

export function rulesWords({ dice, finish, again_on, enter_on }: HouseRules): string {
  return [
    dice !== USUAL.dice &&
      (dice === "2d6" ? t("snakes-rule-two-dice") : t("snakes-rule-special-dice")),
    finish === "exact" && t("snakes-rule-exact"),
    finish === "bounce" && t("snakes-rule-bounce"),
    finish === "overshoot" && t("snakes-rule-overshoot"),
    again_on > 0 && t("snakes-rule-again", { roll: again_on }),
    enter_on > 0 && t("snakes-rule-enter", { roll: enter_on }),
  ]
    .filter(Boolean)
    .join(" ");
}

export const absenceWords = ({ absence }: Pick<GameSummary, "absence">) =>
  absence ? t("snakes-rule-absence", { duration: duration(absence) }) : "";

interface Props {
  rules: HouseRules;
  onChange?: (rules: HouseRules) => void;
}

export function HouseRulesFields({ rules, onChange = (next) => houseRules.set(next) }: Props) {
  const change = (part: Partial<HouseRules>) => onChange({ ...rules, ...part });
  const changed = rulesWords(rules) !== rulesWords(USUAL);
  return (
    <details>
      <summary>
        {changed
          ? t("snakes-house-rules-changed", { rules: rulesWords(rules) })
          : t("snakes-house-rules")}
      </summary>
      <div class="stack">
        <Choice<string>
          label={t("snakes-finish")}
          options={finishes()}
          value={rules.finish}
          onChange={(finish) => change({ finish })}
        />
        <Choice<string>
          label={t("snakes-dice")}
          options={diceChoices()}
          value={rules.dice}
          onChange={(dice) => change({ dice })}
        />
        <Check
          label={t("snakes-six-again")}
          value={rules.again_on === 6}
          onChange={(on) => change({ again_on: on ? 6 : 0 })}
        />
        <Check
          label={t("snakes-six-starts")}
          value={rules.enter_on === 6}
          onChange={(on) => change({ enter_on: on ? 6 : 0 })}
        />
      </div>
    </details>
  );
}
