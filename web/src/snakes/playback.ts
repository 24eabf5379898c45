/** Shows each roll as it comes: the die tumbles, then the token takes every step. */
import { narrated } from "../i18n/formats";
import { t } from "../i18n/messages";
import { announce } from "../ui/messages";
import { reducedMotion } from "../ui/preferences";
import { play } from "../ui/sound";
import { Store } from "../ui/store";
import { sleep } from "../ui/time";
import { between, centre, distance, type Grid, type Point, spine } from "./geometry";
import type { Roll, Step } from "./types";

/** With more rolls than this to show, as after a sleep, the tokens jump to their places. */
const LONGEST_BACKLOG = 3;
const LONGEST_WALK = 2400;
const HOP = 210;

export interface Scene {
  /** The rolls shown to their end. */
  shown: number;
  /** The roll on the dice, and whether they are still tumbling. */
  roll?: Roll;
  tumble?: number[];
  /** The roll's token waits until its player has counted the squares. */
  counting?: boolean;
  /** The token that has left its square. */
  moving?: Point & { seat: number };
}

const STEPS = [
  "walk",
  "bounce",
  "move",
  "ladder",
  "snake",
  "stay",
  "miss",
  "again",
  "stranded",
] as const;

const MOVEMENTS = ["walk", "bounce", "move"];

export function story(name: string, { roll, steps }: Roll): string {
  const told = steps.filter(({ type, from, to }) => from !== to || !MOVEMENTS.includes(type));
  const later = told.flatMap(({ type, to }) => {
    const step = STEPS.find((known) => known === type);
    return step ? t(`snakes-step-${step}`, { square: to }) : [];
  });
  return t("snakes-story", { clauses: narrated([t("snakes-rolls", { name, roll }), ...later]) });
}

export const facesOf = (roll: Roll) => roll.faces ?? [roll.roll];

const ease = (share: number) => share * share * (3 - 2 * share);

export class Playback {
  readonly scene: Store<Scene>;
  private running = false;
  private stopped = false;
  private goOn?: () => void;

  /** Starts with the first `shown` rolls behind it. */
  constructor(
    private readonly grid: Grid,
    private rolls: Roll[],
    private readonly nameOf: (seat: number) => string,
    private readonly isCounted: (roll: Roll) => boolean,
    shown: number,
  ) {
    this.scene = new Store<Scene>({ shown, roll: rolls[shown - 1] });
  }

  follow(rolls: Roll[]) {
    this.rolls = rolls;
    if (!this.running) void this.run();
  }

  stop() {
    this.stopped = true;
  }

  /** Lets a token go on that waits for its roll to be counted. */
  readonly release = () => this.goOn?.();

  private get hurried() {
    const backlog = this.rolls.length - this.scene.value.shown;
    return this.stopped || document.hidden || reducedMotion() || backlog > LONGEST_BACKLOG;
  }

  private async run() {
    this.running = true;
    for (let roll; !this.stopped && (roll = this.rolls[this.scene.value.shown]);) {
      if (!this.hurried) await this.tumble(roll);
      if (this.isCounted(roll)) await this.count(roll);
      if (!this.hurried) await this.walk(roll);
      else if (roll === this.rolls.at(-1)) play("hop");
      this.scene.set({ shown: this.scene.value.shown + 1, roll });
      announce(story(this.nameOf(roll.seat), roll));
    }
    this.running = false;
  }

  private async tumble(roll: Roll) {
    const { shown } = this.scene.value;
    play("rattle");
    for (let turn = 0; turn < 6; turn++) {
      const tumble = facesOf(roll).map((_, die) => ((roll.seq + die * 2 + turn * 5) % 6) + 1);
      this.scene.set({ shown, roll, tumble });
      await sleep(80);
    }
    this.scene.set({ shown, roll });
    await sleep(220);
  }

  private async count(roll: Roll) {
    const { shown } = this.scene.value;
    await new Promise<void>((resolve) => {
      this.goOn = resolve;
      this.scene.set({ shown, roll, counting: true });
    });
    this.scene.set({ shown, roll });
  }

  private async walk(roll: Roll) {
    for (const step of roll.steps) if (step.from !== step.to) await this.take(roll.seat, step);
  }

  private async take(seat: number, { type, from, to }: Step) {
    const [start, end] = [centre(this.grid, from), centre(this.grid, to)];
    if (type === "ladder" || type === "snake") {
      const along = type === "snake" ? spine(this.grid, from, to) : between.bind(null, start, end);
      await sleep(150);
      if (!this.hurried) play(type);
      await this.glide(seat, Math.min(1600, 500 + distance(start, end)), (share) =>
        along(ease(share)),
      );
      return;
    }
    const [hops, way] = [Math.abs(to - from), Math.sign(to - from)];
    const pace = Math.min(HOP, LONGEST_WALK / hops);
    for (let square = from; square !== to && !this.hurried; square += way) {
      const [here, next] = [centre(this.grid, square), centre(this.grid, square + way)];
      await this.glide(seat, pace, (share) => {
        const { x, y } = between(here, next, ease(share));
        return { x, y: y - 30 * Math.sin(share * Math.PI) };
      });
      play("hop");
    }
  }

  private async glide(seat: number, ms: number, at: (share: number) => Point) {
    const began = performance.now();
    for (let share = 0; share < 1 && !this.hurried;) {
      await new Promise(requestAnimationFrame);
      share = Math.min(1, (performance.now() - began) / ms);
      this.scene.set({ ...this.scene.value, moving: { seat, ...at(share) } });
    }
  }
}
