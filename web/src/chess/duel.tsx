/** The options of a game of chess that someone else sets for its players. */
import { useState } from "preact/hooks";
import type { Duel, DuelProps } from "../game/kinds";
import { ClockChoice, clockForm, clockOption } from "./ClockChoice";
import { VariantChoice } from "./variants";

function Fields({ value, onChange }: DuelProps) {
  const [form, setForm] = useState(() => clockForm(value.clock));
  return (
    <>
      <ClockChoice
        value={form}
        onChange={(change) => {
          setForm({ ...form, ...change });
          onChange({ ...value, clock: clockOption({ ...form, ...change }) });
        }}
      />
      <VariantChoice
        value={typeof value.variant === "string" ? value.variant : "standard"}
        onChange={(variant) => onChange({ ...value, variant, fen: undefined })}
      />
    </>
  );
}

export const duel: Duel = { usual: { variant: "standard", clock: "600+5" }, Fields };
