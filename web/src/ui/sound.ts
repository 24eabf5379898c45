/** Sounds, made on the spot from a few tones each. */
import { soundOn } from "./preferences";

/** [start in seconds, length, first pitch in hertz, last pitch] */
type Tone = [number, number, number, number];

const tune = (gap: number, length: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Tone => [index * gap, length, pitch, pitch]);

const SOUNDS = {
  move: [[0, 0.08, 330, 140]],
  capture: [
    [0, 0.06, 520, 180],
    [0.05, 0.1, 260, 110],
  ],
  check: tune(0.07, 0.14, 587, 784),
  notice: tune(0.11, 0.25, 523, 784),
  hurry: tune(0.16, 0.1, 880, 880),
  end: tune(0.13, 0.45, 523, 659, 784, 1047),
  rattle: tune(0.08, 0.04, 310, 420, 280, 390, 330),
  hop: [[0, 0.07, 440, 620]],
  ladder: tune(0.1, 0.14, 392, 494, 587, 698, 784, 988),
  snake: [[0, 0.9, 760, 150]],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let sound start only from a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.value) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

export function play(sound: Sound) {
  if (!soundOn.value || audio?.state !== "running") return;
  for (const [delay, length, first, last] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(first, start);
    tone.frequency.exponentialRampToValueAtTime(last, start + length);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.002, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
