/** The options of a game of snakes and ladders that someone else sets for its two players. */
import type { Duel, DuelProps } from "../game/kinds";
import { t } from "../i18n/messages";
import { Choice } from "../ui/forms";
import { useStore } from "../ui/store";
import { boardChoices, boardText, design } from "./design";
import { HouseRulesFields, USUAL } from "./houseRules";

function Fields({ value, onChange }: DuelProps) {
  const own = useStore(design);
  const { board = "classic" } = value;
  const choose = (name: string) =>
    onChange({ ...value, board: own && name === "own" ? boardText(own) : name });
  return (
    <>
      <Choice
        label={t("snakes-board")}
        options={boardChoices(own)}
        value={board === "classic" || board === "small" ? board : "own"}
        onChange={choose}
      />
      <HouseRulesFields
        rules={{ ...USUAL, ...value }}
        onChange={(rules) => onChange({ ...value, ...rules })}
      />
    </>
  );
}

export const duel: Duel = { usual: { players: 2, board: "classic" }, Fields };
