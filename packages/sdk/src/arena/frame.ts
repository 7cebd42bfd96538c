import type {
  Death,
  EntityLook,
  Killer,
  MatchStatus,
  Npc,
  PlayerLook,
  PlayerState,
  Point,
  Rules,
  Terrain,
  Vitals,
  ZombieLook,
} from '@guncircle/shared';
import type { ArenaView, BulletView, EntityView, PlayerView, SelfView, ZombieView } from '../api.ts';
import type { Dot } from './radar.ts';
import type { Roster } from './roster.ts';

export interface ShownPlayer extends PlayerView, PlayerLook {
  radius: number;
  /** Radians that the gun is turned away from the aim. */
  recoil: number;
  /** For `unpackOutfit`. */
  outfit: number;
}

export interface ShownSelf extends ShownPlayer, Pick<SelfView, 'level' | 'xp' | 'coins' | 'ammo'> {
  state: PlayerState;
  vitals: Vitals;
}

export interface ShownZombie extends ZombieView, ZombieLook {
  facing: number;
}

export interface ShownBullet extends BulletView {
  /** An index into the rules' bullet types. */
  gun: number;
  /** How far it has come since it was first seen, or last turned. */
  travelled: number;
}

export interface ShownEntity extends EntityView, Pick<EntityLook, 'ability' | 'isSet' | 'value'> {
  /** For how many ticks it has been in view, and what share that is of its fuse or its wind-up. */
  age: number;
  progress: number;
  /** From 0 to 1. */
  health: number;
  /** What its kind's `look` gave. */
  look: number;
}

/** Whose eyes a frame is seen through. */
export interface Viewer {
  /** For a watcher, the team of the followed player. */
  team: number;
  /** The player whose view a watcher or a dead player shares, even while that player hides. */
  followedName: string | null;
  /** Whether the followed player is hidden or dead. */
  isOutOfSight: boolean;
  lastSeenAt: Point | null;
  /** Null while alive. */
  death: Death | null;
}

/** One moment of a game: all that the renderer and the HUD read, and what a bot's view is made from. */
export interface Frame extends Pick<ArenaView, 'orbs' | 'fallen'> {
  /** The moment of the world that the others are shown at. */
  tick: number;
  rules: Rules;
  terrain: Terrain;
  /** Null when nobody plays through this frame. */
  self: ShownSelf | null;
  /** The one of `players` whose view this is, for a watcher or for a player who is dead. Null while they hide. */
  followed: ShownPlayer | null;
  viewer: Viewer;
  /** Where the camera looks. */
  focus: Point;
  players: ShownPlayer[];
  zombies: ShownZombie[];
  bullets: ShownBullet[];
  entities: ShownEntity[];
  /** The character who is speaking to the viewer. */
  speaker: Npc | null;
  /** What others point at. `age` runs from 0 to 1. */
  pings: (Point & { name: string; age: number })[];
  match: MatchStatus;
  roster: Pick<
    Roster,
    | 'members'
    | 'leaderboard'
    | 'watchers'
    | 'scoreboard'
    | 'lobby'
    | 'result'
    | 'evening'
    | 'mission'
    | 'cast'
    | 'notes'
    | 'get'
  >;
  /** The mini-map's dots. They are worked out on demand, since a bot has no use for them. */
  radar(): { zombies: Dot[]; allies: Dot[] };
}

/** The characters among whom those on the map are counted. */
export const castOf = ({ roster, rules }: Pick<Frame, 'roster'> & { rules: { npcs: Npc[] } }): Npc[] =>
  roster.mission ? roster.cast : rules.npcs;

/** A frame of live play. A watcher's `self` is never alive. */
export interface LiveFrame extends Frame {
  self: ShownSelf;
}

/** Whatever makes frames. */
export interface FrameSource<Made extends Frame = Frame> {
  readonly frame: Made;
  /** Moves `frame` on to this time, in milliseconds. */
  advance(now: number): void;
}

export type ArenaEvent =
  | { type: 'kill'; killer: Killer; victim: number; means: number }
  /** One helped to kill a player. */
  | { type: 'assist'; victim: number; xp: number }
  | { type: 'death'; death: Death }
  /** One was hurt from this direction, in radians. */
  | { type: 'hurt'; from: number }
  /** One did harm. */
  | { type: 'hit'; fatal: boolean };
