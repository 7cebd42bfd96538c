import type { Death, Killer, MatchStatus, PlayerState, Point, Vitals } from '@guncircle/shared';
import type { ArenaView, BulletView, EntityView, PlayerView, SelfView, ZombieView } from '../api.ts';

export interface ShownPlayer extends PlayerView {
  radius: number;
  /** Radians that the gun is turned away from the aim. */
  recoil: number;
  gun: number;
  branch: number;
  /** For `unpackOutfit`. */
  outfit: number;
}

export interface ShownSelf extends ShownPlayer, Pick<SelfView, 'level' | 'xp' | 'coins' | 'ammo'> {
  state: PlayerState;
  vitals: Vitals;
}

export interface ShownZombie extends ZombieView {
  kind: number;
  facing: number;
  chasing: boolean;
}

export interface ShownBullet extends BulletView {
  gun: number;
  /** How far it has come since it was first seen. */
  travelled: number;
}

export interface ShownEntity extends EntityView {
  /** Radians. */
  angle: number;
  /** From 0 to 1. */
  health: number;
  /** What its kind's `look` gave. */
  look: number;
}

/** What the browser draws, and what a bot's view is made from. */
export interface Frame extends Pick<ArenaView, 'orbs' | 'arenaSize' | 'fallen'> {
  /** The moment of the world that the others are shown at. */
  tick: number;
  self: ShownSelf;
  /** The one of `players` whose view this is, for a watcher or for a player who is dead. Null while they hide. */
  followed: ShownPlayer | null;
  /** Where the camera looks. */
  focus: Point;
  players: ShownPlayer[];
  zombies: ShownZombie[];
  match: MatchStatus;
  bullets: ShownBullet[];
  entities: ShownEntity[];
}

export type ArenaEvent =
  | { type: 'kill'; killer: Killer; victim: number }
  | { type: 'death'; death: Death }
  /** One was hurt from this direction, in radians. */
  | { type: 'hurt'; from: number }
  /** One's own bullet did harm. */
  | { type: 'hit'; fatal: boolean };
