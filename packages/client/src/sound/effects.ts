import type { BulletType, Gun, Theme } from '@guncircle/shared';
import type { Sound, Tone } from './synth.ts';

const between = (low: number, value: number, high: number): number => Math.min(high, Math.max(low, value));

/**
 * A crack and a thump, from the gun's numbers alone, so that a modder's gun has a voice too. A harder shot is deeper
 * and louder, a faster bullet sharper, a slower gun rings longer, and more pellets mean more noise.
 */
export function shotOf(type: BulletType & Partial<Gun>): Sound {
  const { damage, cooldown = 0.3, bulletSpeed } = type;
  const pellets = (type.pellets ?? 1) * (type.barrels?.length ?? 1);
  const weight = between(0.4, Math.sqrt((damage * pellets) / 17), 2.4);
  const seconds = between(0.05, 0.04 + cooldown * 0.35, 0.5);
  const crack = between(700, (3200 * (bulletSpeed / 1000) ** 1.5) / pellets ** 0.25, 9000);
  const thump = 330 / weight;
  const gain = 0.06 + 0.03 * weight;
  return [
    { wave: 'noise', from: crack, to: crack / 5, seconds, gain: gain * Math.min(1.6, pellets ** 0.3) },
    { wave: 'triangle', from: thump, to: thump / 3, seconds, gain },
    ...overtonesOf(type, thump, gain / 2),
  ];
}

/** Each thing that a bullet does adds a voice, pitched by the gun's own thump. */
function overtonesOf({ pierce, bounces, blast, homing, slow, burn }: BulletType, pitch: number, gain: number): Sound {
  const voices: [isThere: unknown, tone: Omit<Tone, 'gain'>][] = [
    [pierce, { wave: 'sawtooth', from: 9 * pitch, to: 2 * pitch, seconds: 0.14 }],
    [bounces, { wave: 'sine', from: 7 * pitch, to: 4 * pitch, seconds: 0.22, delay: 0.04 }],
    [blast, { wave: 'square', from: 70, to: 130, seconds: 0.13 }],
    [homing, { wave: 'sine', from: 2 * pitch, to: 5 * pitch, seconds: 0.25, attack: 0.06 }],
    [slow, { wave: 'triangle', from: 2640, to: 2490, seconds: 0.18 }],
    [burn, { wave: 'noise', from: 500, to: 2200, seconds: 0.22, attack: 0.05 }],
  ];
  return voices.flatMap(([isThere, tone]) => (isThere ? { ...tone, gain } : []));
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
  ability: [{ wave: 'noise', from: 400, to: 2600, seconds: 0.2, gain: 0.14, attack: 0.05 }],
  abilityReady: chime([988], 0, 0.12, 0.04),
  charge: [{ wave: 'sine', from: 220, to: 1300, seconds: 0.6, gain: 0.05, attack: 0.4 }],
  blast: [
    { wave: 'noise', from: 1100, to: 80, seconds: 0.5, gain: 0.26 },
    { wave: 'sine', from: 95, to: 35, seconds: 0.4, gain: 0.2 },
  ],
  warning: chime([1397, 1397], 0.11, 0.07, 0.06),
  supply: chime([784, 1047, 784, 1319], 0.12, 0.25, 0.07),
  count: chime([660], 0, 0.12, 0.07),
  go: chime([990], 0, 0.45, 0.09),
  point: chime([880, 1319], 0.07, 0.2, 0.07),
  flag: chime([1047, 784, 1047], 0.09, 0.16, 0.07),
  over: chime([523, 659, 784, 1047, 784, 1047], 0.12, 0.4, 0.08),
  boss: [...growl(55, 73, 0), ...growl(73, 49, 0.7)],
  swarmGathers: growl(82, 110, 0),
  zombiesCome: [...growl(110, 147, 0), ...growl(147, 98, 0.55)],
} satisfies Record<keyof Theme['sounds'], Sound>;
