/** A tournament's settings, both to make it and to change it. */
import type { ComponentChildren } from "preact";
import { KINDS } from "../../game/kinds";
import { Check, Choice, Field, Select } from "../../ui/forms";
import { duration } from "../../ui/words";
import type { Allowance, Settings, System } from "../types";
import { SYSTEMS } from "../words";

/** Numbers are kept as they were typed. */
export interface Form extends Omit<Settings, "rounds" | "minutes" | "scoring" | "seeding"> {
  rounds: string;
  minutes: string;
  scoring: string;
}

const ABOUT: Record<System, string> = {
  swiss: "Everyone plays every round, against someone with a similar score. Latecomers can join.",
  "round-robin": "Everyone plays everyone once. It suits up to about eight players.",
  "double-round-robin": "Everyone plays everyone twice, once from each side.",
  knockout: "Whoever loses is out, until one is left.",
  arena: "Whoever finishes a game soon gets another, until time is up.",
};

/** The points for a win and a draw. */
const SCORINGS = [
  ["1 0.5", "1 for a win, ½ for a draw"],
  ["2 1", "2 for a win, 1 for a draw"],
  ["3 1", "3 for a win, 1 for a draw"],
] as const;

const KNOCKOUT_DRAWS = [
  ["replay", "They play again"],
  ["higher-seed", "The higher seed goes through"],
  ["black", "Black goes through"],
] as const;

const ALLOWANCES: [Allowance, string][] = [
  ["takeback", "Players may take moves back"],
  ["abort", "Players may abort a game"],
  ["time", "Players may give each other time"],
];

/** The usual seconds between games and for a first move, where games are played at one sitting. */
export const paceOf = (system: System) =>
  system === "arena" ? { pause: 5, no_show: 60 } : { pause: 30, no_show: 300 };

/** Some spans of time, and the present one if it is not among them. */
const spans = (usual: number[], present: number, zero: string) =>
  [...new Set([...usual, present])]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, seconds ? duration(seconds) : zero] as const);

export const formOf = (settings: Settings): Form => ({
  ...settings,
  rounds: String(settings.rounds ?? 5),
  minutes: String(settings.minutes),
  scoring: settings.scoring ? `${settings.scoring.win} ${settings.scoring.draw}` : "",
});

/** The members of a request. */
export function settingsOf(form: Form): Record<string, unknown> {
  const { name, system, game, options, open, real, auto, pause, no_show, knockout_draw } = form;
  const [win, draw] = form.scoring.split(" ").map(Number);
  const rated = form.rated && game === "chess";
  return {
    ...{ name: name.trim(), system, game, options, rated, open, real, pause, no_show },
    ...(system === "swiss" && { rounds: Number(form.rounds) }),
    ...(system === "arena" ? { minutes: Number(form.minutes) } : { auto }),
    ...(system === "knockout" && { knockout_draw }),
    tiebreaks: form.tiebreaks.replace(/\s/g, "").toUpperCase(),
    allow: form.allow.filter((one) => !rated || one !== "takeback"),
    ...(form.scoring && { scoring: { win, draw } }),
  };
}

interface Props {
  form: Form;
  onChange: (change: Partial<Form>) => void;
  /** Once round 1 has started, what is fixed is left out. */
  stage: "new" | "waiting" | "started";
  /** Goes under the name. */
  children?: ComponentChildren;
}

function binding({ form, onChange }: Props) {
  return <K extends keyof Form>(key: K) => ({
    value: form[key],
    onChange: (value: Form[K]) => onChange({ [key]: value }),
  });
}

function GameFields({ form, onChange }: Props) {
  const kind = KINDS[form.game];
  const games = Object.entries(KINDS).map(([game, { title }]) => [game, title] as const);
  const play = (game: string, options: Form["options"]) => {
    const [was, is] = [kind?.isLive(form.options), KINDS[game]?.isLive(options)];
    onChange({
      game,
      options,
      ...(was !== is && { no_show: is ? paceOf(form.system).no_show : 0 }),
    });
  };
  return (
    <>
      <Choice
        label="Game"
        options={games}
        value={form.game}
        onChange={(game) => play(game, KINDS[game]?.duel.usual ?? {})}
      />
      {kind && (
        <kind.duel.Fields value={form.options} onChange={(options) => play(form.game, options)} />
      )}
    </>
  );
}

function MoreOptions(props: Props) {
  const { form, onChange, stage } = props;
  const started = stage === "started";
  const bind = binding(props);
  const allow = (what: Allowance, on: boolean) =>
    onChange({ allow: on ? [...form.allow, what] : form.allow.filter((one) => one !== what) });
  const known = SCORINGS.some(([scoring]) => scoring === form.scoring);
  return (
    <details>
      <summary>More options</summary>
      <div class="stack">
        {!form.real &&
          ALLOWANCES.filter(([what]) => what !== "takeback" || !form.rated).map(([what, label]) => (
            <Check
              key={what}
              label={label}
              value={form.allow.includes(what)}
              onChange={(on) => allow(what, on)}
            />
          ))}
        {!started && form.system === "knockout" && (
          <Select<Form["knockout_draw"]>
            label="After a draw"
            options={KNOCKOUT_DRAWS}
            {...bind("knockout_draw")}
          />
        )}
        {!started && known && (
          <Select<string> label="Points" options={SCORINGS} {...bind("scoring")} />
        )}
        <Field
          label="Tie-breaks"
          placeholder={stage === "new" ? "The usual ones" : "None"}
          {...bind("tiebreaks")}
        />
      </div>
    </details>
  );
}

export function SettingsFields(props: Props) {
  const { form, onChange, stage, children } = props;
  const started = stage === "started";
  const bind = binding(props);
  const arena = form.system === "arena";
  const choose = (system: System) => {
    const { pause, no_show } = paceOf(system);
    const changes = arena !== (system === "arena");
    onChange({ system, ...(changes && { pause, no_show: form.no_show && no_show }) });
  };
  return (
    <>
      <Field label="Name" required maxLength={60} {...bind("name")} />
      {children}
      {!started && (
        <div>
          <Select
            label="System"
            options={Object.entries(SYSTEMS) as [System, string][]}
            value={form.system}
            onChange={choose}
          />
          <p class="hint">{ABOUT[form.system]}</p>
        </div>
      )}
      {form.system === "swiss" && (
        <Field label="Rounds" type="number" min={1} max={99} required {...bind("rounds")} />
      )}
      {arena && (
        <Field
          label="Length in minutes"
          type="number"
          min={1}
          max={1440}
          required
          {...bind("minutes")}
        />
      )}
      <div>
        <Choice
          label="Games are played on"
          options={[
            [false, "Screens"],
            [true, "Real boards"],
          ]}
          {...bind("real")}
        />
        <p class="hint">
          {form.real
            ? "You tap the results in. Nobody else needs a device."
            : "You can still make any board a real one."}
        </p>
      </div>
      {!started && <GameFields {...props} />}
      {!form.real && (
        <Select
          label="A player who makes no first move loses after"
          options={spans([0, 60, 120, 300, 600, 900], form.no_show, "No limit")}
          {...bind("no_show")}
        />
      )}
      {!started && form.game === "chess" && <Check label="Rated" {...bind("rated")} />}
      <Check label="Players may join by a link" {...bind("open")} />
      {!arena && <Check label="Rounds after the first start by themselves" {...bind("auto")} />}
      {(arena || form.auto) && (
        <Select
          label="Pause between games"
          options={spans([0, 5, 15, 30, 60, 120, 300, 600], form.pause, "None")}
          {...bind("pause")}
        />
      )}
      <MoreOptions {...props} />
    </>
  );
}
