import type { Strike } from './abilities.ts';
import type { Blast, BulletType } from './guns.ts';

interface AttackKinds {
  /** `arc` is the width of the fan, in degrees. */
  spit: { count: number; arc: number; bullet: BulletType };
  slam: Strike & { radius: number };
  charge: Strike & { distance: number };
  /** The first blast falls on the prey, and the others within `scatter` of them. */
  barrage: { count: number; scatter: number; fuse: number; blast: Blast };
  summon: { zombie: string; count: number };
}

export type AttackKind = keyof AttackKinds;

/** What a zombie does beside biting. Times are in seconds. */
export type Attack<Kind extends AttackKind = AttackKind> = {
  [Each in Kind]: AttackKinds[Each] & {
    kind: Each;
    /** It is used on prey that is this near. */
    range: number;
    /** The zombie stands still for this long first, and shows where it will strike. */
    windUp: number;
    cooldown: number;
    /** The first phase in which it is used. A zombie begins in phase 0. */
    phase: number;
  };
}[Kind];

export interface Phase {
  /** It begins when health falls to this share. */
  below: number;
  /** These multiply the zombie's speed, and how often it attacks. */
  speed: number;
  haste: number;
}

export interface Breed {
  id: string;
  name: string;
  /** How often it spawns, beside the other kinds' weights. */
  weight: number;
  hp: number;
  /** World units a second, when chasing. */
  speed: number;
  radius: number;
  /** Per bite. */
  damage: number;
  /** Seconds between bites. */
  biteCooldown: number;
  /** How far away it sees a player. */
  notice: number;
  xp: number;
  coins: number;
  color: string;
  /** The points on its outline. */
  spikes: number;
  /** A boss comes as an event, and its rewards are shared by the damage done. */
  boss: boolean;
  attacks: Attack[];
  /** Phase 1 and those after it. */
  phases: Phase[];
  /** It explodes `fuse` seconds after it dies. */
  burst: (Blast & { fuse: number }) | null;
  /** These come out of it when it dies. */
  split: { zombie: string; count: number } | null;
}
