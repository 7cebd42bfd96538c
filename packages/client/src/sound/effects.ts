import type { Gun } from '@guncircle/shared';
import type { Sound, Tone } from './synth.ts';

const between = (low: number, value: number, high: number): number => Math.min(high, Math.max(low, value));

/**
 * A crack and a thump, from the gun's numbers alone, so that a modder's gun has a voice too. A harder shot is deeper
 * and louder, a faster bullet sharper, a slower gun rings longer, and more pellets mean more noise.
 */
export function shotOf({ damage, pellets, cooldown, bulletSpeed }: Gun): Sound {
  const weight = between(0.4, Math.sqrt((damage * pellets) / 17), 2.4);
  const seconds = between(0.05, 0.04 + cooldown * 0.35, 0.5);
  const crack = between(700, (3200 * (bulletSpeed / 1000) ** 1.5) / pellets ** 0.25, 9000);
  const thump = 330 / weight;
  const gain = 0.06 + 0.03 * weight;
  return [
    { wave: 'noise', from: crack, to: crack / 5, seconds, gain: gain * Math.min(1.6, pellets ** 0.3) },
    { wave: 'triangle', from: thump, to: thump / 3, seconds, gain },
  ];
}

const chime = (pitches: number[], gap: number, seconds: number, gain: number): Sound =>
  pitches.map(
    (pitch, index): Tone => ({ wave: 'triangle', from: pitch, to: pitch, seconds, gain, delay: index * gap }),
  );

/** Two notes a little apart, which beat against each other. */
const growl = (from: number, to: number, delay: number): Sound =>
  [1, 1.04].map(
    (detune): Tone => ({
      wave: 'sawtooth',
      from: from * detune,
      to: to * detune,
      seconds: 1.5,
      gain: 0.045,
      attack: 0.35,
      delay,
    }),
  );

export const EFFECTS = {
  hit: [{ wave: 'sine', from: 1500, to: 1100, seconds: 0.06, gain: 0.08 }],
  kill: chime([1175, 880], 0.05, 0.16, 0.1),
  hurt: [
    { wave: 'square', from: 150, to: 70, seconds: 0.16, gain: 0.07 },
    { wave: 'noise', from: 700, to: 200, seconds: 0.12, gain: 0.16 },
  ],
  death: [
    { wave: 'sawtooth', from: 260, to: 45, seconds: 0.9, gain: 0.1 },
    { wave: 'noise', from: 1400, to: 100, seconds: 0.7, gain: 0.14 },
  ],
  orb: [{ wave: 'sine', from: 660, to: 1100, seconds: 0.1, gain: 0.07 }],
  coin: chime([1568, 2093], 0.06, 0.18, 0.05),
  levelUp: chime([523, 659, 784, 1047], 0.08, 0.35, 0.09),
  swarmGathers: growl(82, 110, 0),
  zombiesCome: [...growl(110, 147, 0), ...growl(147, 98, 0.55)],
} satisfies Record<string, Sound>;
