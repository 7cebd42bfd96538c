import {
  type ArenaMap,
  createTerrain,
  type Death,
  type Flight,
  type Mover,
  type Obstacle,
  type PlayerState,
  type Point,
  type Random,
  type Rules,
  type SeenOrb,
  type Shot,
  SpatialGrid,
  type Terrain,
  type Vitals,
  WATCHER_ID,
} from '@guncircle/shared';
import type { Mode } from '../modes/mode.ts';
import { createNavGrid, type NavGrid } from '../navigation/nav-grid.ts';
import type { Route } from '../navigation/route.ts';
import type { Horde } from '../zombies/horde.ts';
import { createChance, drawFrom } from './chance.ts';
import type { History } from './history.ts';
import type { InputQueue } from './input-queue.ts';
import { sowOrbs } from './orbs.ts';

export interface Player extends PlayerState, Vitals {
  type: 'player';
  id: number;
  name: string;
  bot: boolean;
  /** Then the coins that they earn are unsaved until their database has them. */
  hasProfile: boolean;
  team: number;
  radius: number;
  history: History;
  inputs: InputQueue;
  /** The most HP that the player could have at the last tick. */
  maxHp: number;
  /** The patch of cover that the player stands in. */
  cover: Obstacle | undefined;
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
  lastAttacker: Body | null;
  /** The side that the last attack was made for. */
  lastAttackTeam: number;
  /** How the last life ended, until the next begins. */
  death: Death | null;
  /** The player who ended the last life. */
  killer: Player | null;
}

/** A watcher is a player who is in no world, and never alive. */
export const isWatcher = ({ id }: Player): boolean => id === WATCHER_ID;

/** What a life has earned. */
export type Gains = Pick<Player, 'xp' | 'level' | 'ranks' | 'branch' | 'gun' | 'kills' | 'zombieKills' | 'medkits'>;

/** With `newLife`, undoes all gains. */
export const NO_GAINS = { xp: 0, kills: 0, zombieKills: 0, medkits: 0 } as const;

export interface Zombie extends Mover {
  type: 'zombie';
  id: number;
  /** A place in the content's list of zombies. */
  kind: number;
  radius: number;
  hp: number;
  maxHp: number;
  alive: boolean;
  history: History;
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
  inHorde: boolean;
  canBiteAt: number;
}

/** Anything that moves and can be shot. */
export type Body = Player | Zombie;

export interface Bullet extends Flight {
  owner: Player;
  /** The owner's when it was fired. */
  team: number;
  /** Which of the owner's lives, by the tick it began; which shot in that life; which pellet of that shot. */
  life: number;
  shot: number;
  pellet: number;
  radius: number;
  damage: number;
  critical: boolean;
  /** It has been tested up to this tick and this distance. */
  time: number;
  at: number;
  spent: boolean;
}

export interface Orb extends SeenOrb {
  xp: number;
  /** The tick at which a dropped orb fades. Infinity for one that grew. */
  fadesAt: number;
  /** A player in cover could pick it up. */
  nearCover: boolean;
  gone: boolean;
}

interface Crate {
  obstacle: Obstacle;
  damage: number;
  returnsAt: number;
}

/** Damage that waits for its turn in the tick. */
export interface Blow {
  victim: Body;
  attacker: Body;
  damage: number;
  /** The direction from the victim towards the blow, in radians. */
  from: number;
  bullet: Bullet | null;
}

export type WorldEvent =
  | { type: 'shot'; shooter: Player; shot: Shot; bullets: Bullet[] }
  | { type: 'blow'; blow: Blow; fatal: boolean }
  | { type: 'crate'; crate: Obstacle }
  /** A player is at the chest that this character keeps. */
  | { type: 'chest'; player: Player; npc: number }
  /** A player has killed a zombie. */
  | { type: 'bounty'; hunter: Player; coins: number; combo: number }
  /** The last zombie of a wave is dead. */
  | { type: 'wave'; wave: number }
  | { type: 'death'; victim: Player; killer: Body | null; killerTeam: number; gains: Gains; death: Death };

export interface World {
  rules: Rules;
  mode: Mode;
  terrain: Terrain;
  nav: NavGrid;
  /** All chance comes from here: the same sequence and the same inputs give the same world. */
  random: Random;
  /** Bots draw on this one. */
  botRandom: Random;
  tick: number;
  lastPlayerId: number;
  players: Player[];
  /** How many zombies there should be. */
  zombieQuota: number;
  lastZombieId: number;
  zombies: Zombie[];
  horde: Horde;
  bullets: Bullet[];
  crates: Map<Obstacle, Crate>;
  /** Living bodies and flying bullets, filed afresh each tick. */
  bodyGrid: SpatialGrid<Body>;
  /** Only the players, in cells that suit a search over a long way. */
  playerGrid: SpatialGrid<Player>;
  bulletGrid: SpatialGrid<Bullet>;
  orbGrid: SpatialGrid<Orb>;
  crateGrid: SpatialGrid<Obstacle>;
  /** How many orbs have grown and not been taken. */
  grownOrbs: number;
  /** Oldest first. */
  droppedOrbs: Orb[];
  blows: Blow[];
  leaderboard: Player[];
  /** What has happened since the last step ended. */
  events: WorldEvent[];
}

export function createWorld(
  rules: Rules,
  mode: Mode,
  map: ArenaMap,
  seed: string | number,
  zombieQuota: number,
): World {
  const crates = map.obstacles.filter(({ kind }) => kind === 'crate');
  const world: World = {
    rules,
    mode,
    terrain: createTerrain(map),
    nav: createNavGrid(map),
    random: drawFrom(createChance(seed, 'rules')),
    botRandom: drawFrom(createChance(seed, 'bots')),
    tick: 0,
    lastPlayerId: 0,
    players: [],
    zombieQuota,
    lastZombieId: 0,
    zombies: [],
    horde: { phase: 'calm', until: 0, rally: { x: 0, y: 0 } },
    bullets: [],
    crates: new Map(crates.map((obstacle) => [obstacle, { obstacle, damage: 0, returnsAt: 0 }])),
    bodyGrid: new SpatialGrid(map.size, 200),
    playerGrid: new SpatialGrid(map.size, 500),
    bulletGrid: new SpatialGrid(map.size, 400),
    orbGrid: new SpatialGrid(map.size, 300),
    crateGrid: new SpatialGrid(map.size, 600),
    grownOrbs: 0,
    droppedOrbs: [],
    blows: [],
    leaderboard: [],
    events: [],
  };
  for (const crate of crates) world.crateGrid.addArea(crate, crate);
  sowOrbs(world);
  return world;
}
