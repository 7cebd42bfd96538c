import {
  type Death,
  type Flight,
  type Mover,
  type PlayerState,
  type Point,
  type Vitals,
  WATCHER_ID,
} from '@guncircle/shared';
import type { Route } from '../navigation/route.ts';
import type { History } from './history.ts';
import type { InputQueue } from './input-queue.ts';

/** Anything that has a position. It is plain data, and its `EntityKind` says how it behaves. */
export interface Entity extends Point {
  /** The id of its kind. */
  kind: string;
  /** Set it to false, and the entity is taken out of the world at the end of the tick. */
  alive: boolean;
  /** How far it reaches from its position. A still entity is sent while any of that is in view. */
  radius?: number;
}

/** An entity that can be harmed. */
export interface Target extends Entity {
  hp: number;
  maxHp: number;
}

/** An entity on the tracked channel. Clients tell it from others of its kind by its id. */
export interface Tracked extends Entity {
  id: number;
}

/** A circle that bullets hit and that other bodies push. */
export interface Body extends Target, Tracked, Mover {
  radius: number;
  history: History;
}

export interface Player extends Body, PlayerState, Vitals {
  kind: 'player';
  name: string;
  bot: boolean;
  /** Then the coins that they earn are unsaved until their database has them. */
  hasProfile: boolean;
  team: number;
  /** From `packOutfit`. */
  outfit: number;
  inputs: InputQueue;
  /** The id of the patch of cover that the player stands in. */
  cover: number | null;
  /** Inside an outpost. */
  sheltered: boolean;
  /** In this life. */
  zombieKills: number;
  /** The ticks at which these last happened. */
  shelteredAt: number;
  spawnedAt: number;
  firedAt: number;
  hurtAt: number;
  diedAt: number;
  lastAttacker: Attacker | null;
  /** The side that the last attack was made for. */
  lastAttackTeam: number;
  /** How the last life ended, until the next begins. */
  death: Death | null;
  /** The player who ended the last life. */
  killer: Player | null;
}

/** What a life has earned. */
export type Gains = Pick<Player, 'xp' | 'level' | 'ranks' | 'branch' | 'gun' | 'kills' | 'zombieKills' | 'medkits'>;

export interface Zombie extends Body {
  kind: 'zombie';
  /** An index into the content's list of zombies. */
  breed: number;
  route: Route;
  /** Radians: where it looks, and where it walks. */
  facing: number;
  heading: number;
  /** The share of its full speed. */
  pace: number;
  /** The player it can sense and is chasing. */
  prey: Player | null;
  /** Where it goes when it has no prey, until when, and whether it hurries. */
  goal: Point | null;
  goalUntil: number;
  urgent: boolean;
  /** It belongs to a swarm or a wave, and so goes where it is sent instead of towards gunfire. */
  inPack: boolean;
  canBiteAt: number;
}

/** Whoever gets the credit for harm. */
export type Attacker = Player | Zombie;

/** An entity on the flight channel. Its `x` and `y` are where its flight began. */
export interface Projectile extends Entity, Flight {
  owner: Player;
  /** The owner's when it was launched. */
  team: number;
  critical: boolean;
  /** It has flown up to this tick and this distance. */
  time: number;
  at: number;
}

export interface Bullet extends Projectile {
  kind: 'bullet';
  /** Which of the owner's lives, by the tick it began; which shot in that life; which pellet of that shot. */
  life: number;
  shot: number;
  pellet: number;
  radius: number;
  damage: number;
}

export interface Orb extends Entity {
  kind: 'orb';
  /** 0 to 3, by its worth. */
  size: number;
  xp: number;
  /** The tick at which a dropped orb fades. Null for one that grew. */
  fadesAt: number | null;
  /** A player in cover could pick it up. */
  nearCover: boolean;
}

/** The health of one of the map's crates. It stays in the world while broken, and lies at the crate's centre. */
export interface Crate extends Target {
  kind: 'crate';
  /** That of its obstacle. */
  id: number;
  radius: number;
  returnsAt: number;
}

export const isPlayer = (entity: Entity | null): entity is Player => entity?.kind === 'player';
export const isZombie = (entity: Entity | null): entity is Zombie => entity?.kind === 'zombie';
export const isOrb = (entity: Entity): entity is Orb => entity.kind === 'orb';
export const isBullet = (entity: Entity | null): entity is Bullet => entity?.kind === 'bullet';
export const isBody = (entity: Entity): entity is Body => 'history' in entity;
export const isProjectile = (entity: Entity | null): entity is Projectile => entity !== null && 'reach' in entity;

/** A watcher is a player who is in no world, and never alive. */
export const isWatcher = ({ id }: Player): boolean => id === WATCHER_ID;
