import { secondsToTicks } from '../arena/constants.ts';
import type { Ability } from '../content/abilities.ts';
import type { Content } from '../content/types.ts';
import { referenced } from './layouts.ts';
import { STILL_GRAIN } from './snapshot.ts';

export const MAX_ABILITIES = 64;
/** Of a blast. It is sent to the nearest `STILL_GRAIN`. */
export const MAX_BLAST_RADIUS = 500;
export const MAX_FUSE_SECONDS = 3;
const FUSE_GRAIN = 6;

/** The bodies that abilities put in the arena. Each stops an enemy's bullet, and nobody's walk. */
export const GADGET_RADII: Record<string, number> = { turret: 20, drone: 11, wall: 17 };
export const SUPPLY_RADIUS = 30;
export const PICKUP_RADIUS = 18;

/** All that the look of an entity tells, other than a player's, a zombie's, an orb's or a crate's. */
export interface EntityLook {
  /** The id of the player whose it is, or 0. */
  owner: number;
  /** Of its body if it has one, and otherwise of the ground that it acts on. */
  radius: number;
  /** The ability that made it. */
  ability: Ability | null;
  /** For how long it lasts or fills, from when it appears. 0 if that is not shown. */
  ticks: number;
  /** Whether a turret is set up, a mine is buried or a supply drop has landed, or a figure is of a critical hit. */
  isSet: boolean;
  /** The index of a supply, or the damage that a figure shows. */
  value: number;
}

const sized = (radius: number): number => Math.round(radius / STILL_GRAIN);

/** For a supply drop or a figure. */
export const packValueLook = (value: number, isSet: boolean): number => 2 * value + Number(isSet);

/** For what an ability makes. */
export const packGadgetLook = (owner: number, ability: number, isSet: boolean): number =>
  packValueLook(owner * MAX_ABILITIES + ability, isSet);

/** For a warning, or for the ring of a blast. */
export const packBlastLook = (radius: number, fuseTicks: number = 0, owner: number = 0): number =>
  sized(radius) | (Math.round(fuseTicks / FUSE_GRAIN) << 7) | (owner << 12);

export function unpackEntityLook(content: Content, kind: string, look: number): EntityLook {
  const plain = { owner: 0, radius: 0, ability: null, ticks: 0, isSet: (look & 1) === 1, value: look >> 1 };
  if (kind === 'warning' || kind === 'blast')
    return { ...plain, owner: look >> 12, radius: (look & 127) * STILL_GRAIN, ticks: ((look >> 7) & 31) * FUSE_GRAIN };
  if (kind === 'pickup') return { ...plain, radius: PICKUP_RADIUS };
  if (kind === 'supply') return { ...plain, radius: SUPPLY_RADIUS };
  if (!['turret', 'drone', 'wall', 'grenade', 'mine', 'heal'].includes(kind)) return plain;
  const ability = referenced(content.abilities, plain.value % MAX_ABILITIES);
  const owned = { ...plain, ability, owner: Math.floor(plain.value / MAX_ABILITIES) };
  if (ability.kind === 'grenade')
    return { ...owned, radius: ability.blast.radius, ticks: secondsToTicks(ability.fuse) };
  if (ability.kind === 'mine') return { ...owned, radius: ability.trigger };
  return { ...owned, radius: ability.kind === 'heal' ? ability.radius : (GADGET_RADII[kind] ?? 0) };
}
