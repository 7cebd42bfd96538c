import type { Death, Shot } from '@guncircle/shared';
import type { Attacker, Bullet, Entity, Gains, Player, Target } from './entity-types.ts';

export interface DamageEvent {
  type: 'damage';
  target: Target;
  /** 0 if the target could not be harmed. */
  amount: number;
  fatal: boolean;
  source: Attacker | null;
  /** What did it: a bullet, or the zombie that bit. */
  cause: Entity | null;
  /** The direction from the target towards its cause, in radians. */
  from: number;
  /** The side that it was done for. */
  team: number;
}

export interface ShotEvent {
  type: 'shot';
  shooter: Player;
  shot: Shot;
  bullets: Bullet[];
}

export type WorldEvent =
  | DamageEvent
  | ShotEvent
  /** A still entity has come or gone, or looks different. */
  | { type: 'change'; entity: Entity }
  /** A player is at the chest that this character keeps. */
  | { type: 'chest'; player: Player; npc: number }
  /** A player has killed a zombie. */
  | { type: 'bounty'; hunter: Player; coins: number; combo: number }
  /** The last zombie of a wave is dead. */
  | { type: 'wave'; wave: number }
  | { type: 'death'; victim: Player; killer: Attacker | null; killerTeam: number; gains: Gains; death: Death };
