/** Choosing the computer's level in chess, or one of the host's engines. */
import { lookUp, t } from "../i18n/messages";
import { server } from "../net/socket";
import { Choice, Select } from "../ui/forms";
import { stored, useStore } from "../ui/store";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

const level = stored("level", 2);
const engine = stored<string | null>("engine", null);

const enginesFor = (variant: string) =>
  (server.value?.engines ?? []).flatMap(({ name, variants }) =>
    variants.includes(variant) ? name : [],
  );

/** What to ask for in a seat. An engine that cannot play the variant gives way to a level. */
export const chosenComputer = (variant: string) =>
  enginesFor(variant).find((name) => name === engine.value) ?? level.value;

export function OpponentChoice({ variant }: { variant: string }) {
  useStore(server);
  useStore(level);
  useStore(engine);
  const [engines, chosen] = [enginesFor(variant), chosenComputer(variant)];
  return (
    <>
      {engines.length > 0 && (
        <Select<string | null>
          label={t("chess-engine")}
          options={[[null, "Plyboard"], ...engines.map((name) => [name, name] as const)]}
          value={typeof chosen === "string" ? chosen : null}
          onChange={(name) => engine.set(name)}
        />
      )}
      {typeof chosen === "number" && (
        <div>
          <Choice
            label={t("chess-level")}
            options={LEVELS.map((number) => [number, number] as const)}
            value={chosen}
            onChange={(number) => level.set(number)}
          />
          <p class="hint" aria-live="polite">
            {lookUp(`chess-level-${chosen}`)}
          </p>
        </div>
      )}
    </>
  );
}
