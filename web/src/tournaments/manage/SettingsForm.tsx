/** A tournament's settings, both to make it and to change it. */
import type { ComponentChildren } from "preact";
import { KINDS } from "../../game/kinds";
import { duration } from "../../i18n/formats";
import { t } from "../../i18n/messages";
import { Check, Choice, Field, Select } from "../../ui/forms";
import type { Allowance, Settings, System } from "../types";
import { pointsText, SYSTEMS } from "../words";

/** Numbers are kept as they were typed. */
export interface Form extends Omit<Settings, "rounds" | "minutes" | "scoring" | "seeding"> {
  rounds: string;
  minutes: string;
  scoring: string;
}

/** The points for a win and a draw. */
const scorings = () =>
  [
    [1, 0.5],
    [2, 1],
    [3, 1],
  ].map(
    ([win = 0, draw = 0]) =>
      [`${win} ${draw}`, t("manage-scoring", { win, draw: pointsText(draw) })] as const,
  );

const knockoutDraws = () =>
  [
    ["replay", t("manage-draw-replay")],
    ["higher-seed", t("manage-draw-higher-seed")],
    ["black", t("manage-draw-black")],
  ] as const;

const ALLOWANCES: Allowance[] = ["takeback", "abort", "time"];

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
        label={t("manage-game")}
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
  const known = scorings().some(([scoring]) => scoring === form.scoring);
  return (
    <details>
      <summary>{t("manage-more-options")}</summary>
      <div class="stack">
        {!form.real &&
          ALLOWANCES.filter((what) => what !== "takeback" || !form.rated).map((what) => (
            <Check
              key={what}
              label={t(`manage-allow-${what}`)}
              value={form.allow.includes(what)}
              onChange={(on) => allow(what, on)}
            />
          ))}
        {!started && form.system === "knockout" && (
          <Select<Form["knockout_draw"]>
            label={t("manage-after-draw")}
            options={knockoutDraws()}
            {...bind("knockout_draw")}
          />
        )}
        {!started && known && (
          <Select<string>
            label={t("tournament-points")}
            options={scorings()}
            {...bind("scoring")}
          />
        )}
        <Field
          label={t("manage-tiebreaks")}
          placeholder={stage === "new" ? t("manage-usual-tiebreaks") : t("manage-no-tiebreaks")}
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
      <Field label={t("name")} required maxLength={60} {...bind("name")} />
      {children}
      {!started && (
        <div>
          <Select
            label={t("manage-system")}
            options={SYSTEMS.map((one) => [one, t(`tournament-system-${one}`)] as const)}
            value={form.system}
            onChange={choose}
          />
          <p class="hint">{t(`manage-about-${form.system}`)}</p>
        </div>
      )}
      {form.system === "swiss" && (
        <Field
          label={t("manage-rounds")}
          type="number"
          min={1}
          max={99}
          required
          {...bind("rounds")}
        />
      )}
      {arena && (
        <Field
          label={t("manage-minutes")}
          type="number"
          min={1}
          max={1440}
          required
          {...bind("minutes")}
        />
      )}
      <div>
        <Choice
          label={t("manage-played-on")}
          options={[
            [false, t("manage-screens")],
            [true, t("manage-real-boards")],
          ]}
          {...bind("real")}
        />
        <p class="hint">{form.real ? t("manage-real-boards-hint") : t("manage-screens-hint")}</p>
      </div>
      {!started && <GameFields {...props} />}
      {!form.real && (
        <Select
          label={t("manage-no-show")}
          options={spans([0, 60, 120, 300, 600, 900], form.no_show, t("manage-no-limit"))}
          {...bind("no_show")}
        />
      )}
      {!started && form.game === "chess" && <Check label={t("game-rated")} {...bind("rated")} />}
      <Check label={t("manage-open")} {...bind("open")} />
      {!arena && <Check label={t("manage-auto")} {...bind("auto")} />}
      {(arena || form.auto) && (
        <Select
          label={t("manage-pause")}
          options={spans([0, 5, 15, 30, 60, 120, 300, 600], form.pause, t("manage-no-pause"))}
          {...bind("pause")}
        />
      )}
      <MoreOptions {...props} />
    </>
  );
}
