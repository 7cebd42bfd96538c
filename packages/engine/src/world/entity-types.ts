import {
  type Blast,
  type Death,
  type Flight,
  type Mover,
  type PlayerState,
  type Point,
  type Vitals,
  WATCHER_ID,
  type Walker,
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

/** Whom something fights for. `team` and `life`, which is a `spawnedAt`, are the owner's from when it was made. */
export interface Side {
  owner: Attacker | null;
  team: number;
  life: number;
}

/** What does harm, and where it is. */
export interface Cause extends Point {
  team?: number;
  life?: number;
  /** From `packMeans`. */
  means?: number;
}

/** What one player has done to a body. `life` is their `spawnedAt`, and `at` the tick of their last hit. */
export interface Wound {
  by: Player;
  life: number;
  amount: number;
  at: number;
}

/** A player or a zombie. */
interface Creature extends Body, Walker {
  /** `damage` is for each second. */
  burn: (Side & { damage: number; until: number }) | null;
  wounds: Wound[];
  /** Whom its present ram or charge has hit. */
  rammed: Body[];
}

export interface Player extends Creature, PlayerState, Vitals {
  kind: 'player';
  name: string;
  bot: boolean;
  /** A program that is not the engine's plays it, and has said so. Others are shown a bot. */
  isProgram?: true;
  /** Then the coins that they earn are unsaved until their database has them. */
  hasProfile: boolean;
  /** The bits of the doors that the profile has opened. They outlast a mission, in which `doors` are the party's. */
  profileDoors: number;
  team: number;
  /** From `packOutfit`. */
  outfit: number;
  inputs: InputQueue;
  /** The id of the patch of cover that the player stands in. */
  cover: number | null;
  cloaked: boolean;
  /** How far their scan reaches, or 0. */
  scanRadius: number;
  /** The tick by which their ability is over, however late their inputs come. */
  abilityEndsAt: number;
  /** Inside an outpost. */
  sheltered: boolean;
  /** In this life. */
  zombieKills: number;
  /** The ticks at which these last happened. */
  shelteredAt: number;
  spawnedAt: number;
  firedAt: number;
  /** Something other than a shot gave them away. */
  revealedAt: number;
  hurtAt: number;
  diedAt: number;
  lastAttacker: Attacker | null;
  /** The side that the last attack was made for. */
  lastAttackTeam: number;
  lastAttackLife: number;
  lastMeans: number;
  /** How the last life ended, until the next begins. */
  death: Death | null;
  /** How the last life's points were spent. */
  lastRanks: number[];
  /** The player who ended the last life. */
  killer: Player | null;
}

/** What a life has earned. */
export type Gains = Pick<
  Player,
  'xp' | 'level' | 'ranks' | 'branch' | 'gun' | 'gift' | 'boost' | 'kills' | 'zombieKills' | 'medkits' | 'perks'
>;

export interface Zombie extends Creature {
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
  /** The one that it split from or that summoned it. */
  parent: Zombie | null;
  phase: number;
  /** The index of the attack that it winds up, or -1, and that of its last. */
  attack: number;
  lastAttack: number;
  /** The tick at which a wind-up ends, or the rest after an attack. */
  busyUntil: number;
  /** The tick from which each attack can be used. */
  readyAt: number[];
}

/** Whoever gets the credit for harm. */
export type Attacker = Player | Zombie;

/** An entity on the flight channel. Its `x` and `y` are where its flight began. */
export interface Projectile extends Entity, Flight {
  owner: Attacker;
  /** The owner's when it was launched. */
  team: number;
  critical: boolean;
  /** It has flown up to this tick and this distance. */
  time: number;
  at: number;
}

export interface Bullet extends Projectile {
  kind: 'bullet';
  /** Which of the owner's lives, by the tick it began; which shot in that life; which pellet of that shot. The
   * shot is 0 unless a player's own gun fired it. */
  life: number;
  shot: number;
  pellet: number;
  radius: number;
  /** What its type's damage, blast and burn are multiplied by. */
  power: number;
  means: number;
  /** The bodies that it has passed through. */
  pierced: readonly Body[];
}

/** What an ability has put in the arena. */
export interface Deployed extends Entity {
  owner: Player;
  team: number;
  /** The owner's `spawnedAt`. */
  life: number;
  /** An index into the content's abilities. */
  ability: number;
  madeAt: number;
  /** What its damage is multiplied by. */
  power: number;
}

/** One of those that can be shot. */
export interface Gadget extends Deployed, Body {
  radius: number;
  /** Radians. */
  facing: number;
  /** The tick from which it can next do harm. */
  readyAt: number;
}

/** An explosion, now or to come. With `isWild` it harms its owner too. */
export interface Explosion extends Point, Side, Blast {
  means: number;
  isWild?: boolean;
  /** It is a gun's, and so comes under friendly fire. */
  isGunfire?: boolean;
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

/** The health of one of the map's crates or barrels. It stays in the world while broken, and lies at the crate's centre. */
export interface Crate extends Target {
  kind: 'crate' | 'barrel';
  /** That of its obstacle. */
  id: number;
  radius: number;
  /** The tick at which a broken one returns, or a lit one explodes. */
  dueAt: number;
}

export const isPlayer = (entity: Entity | null): entity is Player => entity?.kind === 'player';
export const isZombie = (entity: Entity | null): entity is Zombie => entity?.kind === 'zombie';
export const isCreature = (entity: Entity): entity is Attacker => isPlayer(entity) || isZombie(entity);
export const isOrb = (entity: Entity): entity is Orb => entity.kind === 'orb';
export const isBullet = (entity: (Point & { kind?: string }) | null): entity is Bullet => entity?.kind === 'bullet';
export const isBody = (entity: Entity): entity is Body => 'history' in entity;
export const isProjectile = (entity: Point | null): entity is Projectile => entity !== null && 'reach' in entity;

/** A watcher is a player who is in no world, and never alive. */
export const isWatcher = ({ id }: Player): boolean => id === WATCHER_ID;
