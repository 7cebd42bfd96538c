import type { Death, MatchResult, Shot } from '@guncircle/shared';
import type { Attacker, Bullet, Cause, Entity, Gains, Player, Target } from './entity-types.ts';

export interface DamageEvent {
  type: 'damage';
  target: Target;
  /** 0 if the target could not be harmed. */
  amount: number;
  healthBefore: number;
  fatal: boolean;
  source: Attacker | null;
  /** What did it, such as a bullet or a blast. */
  cause: Cause | null;
  /** From `packMeans`. */
  means: number;
  /** The direction from the target towards its cause, in radians. */
  from: number;
  /** The side that it was done for. */
  team: number;
  /** The `spawnedAt` of the source's life that did it. */
  life: number;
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
  /** A homing bullet has taken a new direction. */
  | { type: 'turn'; bullet: Bullet }
  /** A player has helped to kill another. */
  | { type: 'assist'; helper: Player; victim: Player; xp: number }
  /** A player is at the chest that this character keeps. */
  | { type: 'chest'; player: Player; npc: number }
  /** A player has killed a zombie, or has a share in a boss. */
  | { type: 'bounty'; hunter: Player; coins: number; combo: number }
  /** The last zombie of a wave is dead. */
  | { type: 'wave'; wave: number }
  | { type: 'revive'; helper: Player }
  | { type: 'pickup'; player: Player; item: string }
  /** A round is over. `attendance` has each row's player, and the shares of the round that they played and that went before. */
  | { type: 'result'; result: MatchResult; attendance: { player: Player; share: number; lateness: number }[] }
  | { type: 'death'; victim: Player; killer: Attacker | null; killerTeam: number; gains: Gains; death: Death };
