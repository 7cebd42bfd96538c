import { ABILITY_PHASES, type AbilityPhase } from '../arena/ability-system.ts';
import { BROKEN, type Terrain } from '../arena/terrain.ts';
import { referenced } from './layouts.ts';

export const MAX_GUNS = 32;
export const MAX_BRANCHES = 100;

export const MAX_BREEDS = 32;
export const MAX_ATTACKS = 7;
export const MAX_PHASES = 3;

/** What others can tell about a player by looking. */
export interface PlayerLook {
  abilityPhase: AbilityPhase;
  shielded: boolean;
  charging: boolean;
  slowed: boolean;
  burning: boolean;
  gun: number;
  branch: number;
}

/** The bits of a player's look that hold the phase of their ability. */
export const ABILITY_PHASE_BITS = 3;

/** A change is sent as the bits that differ, so those that change most come lowest. */
export const packPlayerLook = (look: PlayerLook): number =>
  ABILITY_PHASES.indexOf(look.abilityPhase) |
  (+look.shielded << 2) |
  (+look.charging << 3) |
  (+look.slowed << 4) |
  (+look.burning << 5) |
  ((look.branch * MAX_GUNS + look.gun) << 6);

export const unpackPlayerLook = (look: number): PlayerLook => ({
  abilityPhase: ABILITY_PHASES[look & ABILITY_PHASE_BITS] as AbilityPhase,
  shielded: (look & 4) !== 0,
  charging: (look & 8) !== 0,
  slowed: (look & 16) !== 0,
  burning: (look & 32) !== 0,
  gun: (look >> 6) % MAX_GUNS,
  branch: Math.floor((look >> 6) / MAX_GUNS),
});

export interface ZombieLook {
  chasing: boolean;
  breed: number;
  slowed: boolean;
  burning: boolean;
  /** The index of the attack that it winds up, or -1. */
  attack: number;
  phase: number;
}

/** The bits of a zombie's look that hold its attack. */
export const ATTACK_BITS = MAX_ATTACKS << 8;

export const packZombieLook = ({ chasing, breed, slowed, burning, attack, phase }: ZombieLook): number =>
  +chasing | (breed << 1) | (+slowed << 6) | (+burning << 7) | ((attack + 1) << 8) | (phase << 11);

export const unpackZombieLook = (look: number): ZombieLook => ({
  chasing: (look & 1) !== 0,
  breed: (look >> 1) % MAX_BREEDS,
  slowed: (look & 64) !== 0,
  burning: (look & 128) !== 0,
  attack: ((look & ATTACK_BITS) >> 8) - 1,
  phase: look >> 11,
});

const WEARS = BROKEN + 1;

/** A crate or a barrel is sent only while it is damaged. `id` is that of its obstacle. */
export const packCrateLook = (id: number, wear: number): number => id * WEARS + wear;

/** Both sides call this as a crate is sent or taken back, so that they predict on the same terrain. */
export function showCrate({ obstacles, wear }: Terrain, look: number, isInView: boolean): void {
  wear[referenced(obstacles, Math.floor(look / WEARS)).id] = isInView ? look % WEARS : 0;
}
