import type { Breed } from '../content/breeds.ts';
import type { Content } from '../content/types.ts';
import { secondsToTicks } from './constants.ts';

/** A combo ends this long after its last kill. */
export const comboTicks = ({ arena }: Content): number => secondsToTicks(arena.combo.seconds);

/** What the coins for the nth kill of a combo are multiplied by. */
export const comboFactor = ({ arena }: Content, combo: number): number =>
  Math.max(1, Math.min(combo, arena.combo.most));

export const breedOf = (content: Content, zombie: { breed: number }): Breed => content.zombies[zombie.breed] as Breed;

/** Now and then some of an arena's zombies gather into a swarm, and hunt together. Players are told of "a horde". */
export const SWARM_PHASES = ['calm', 'gathering', 'hunting'] as const;
export type SwarmPhase = (typeof SWARM_PHASES)[number];

/** Zombies beyond the view and within this distance are sent as blips: so often, and to the nearest so many units. */
export const BLIP_RANGE = 2400;
export const BLIP_TICKS = secondsToTicks(0.75);
export const BLIP_GRAIN = 24;
