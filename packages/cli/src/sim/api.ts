// The public types of `guncircle/sim`. The build ships this file as its declarations.
import type { ArenaView, Controls, Mode, PlayerView, Stat, ZombieView } from '@guncircle/sdk/api';

export interface Point {
  x: number;
  y: number;
}

/** The SDK's view, with the answers to what a bot cannot call a function for. */
export interface BotView extends ArenaView {
  /** `canHit` says that they are in range, with nothing between that stops a bullet. */
  players: (PlayerView & { canHit: boolean })[];
  zombies: (ZombieView & { canHit: boolean })[];
  /** The next stretch of the way to `pathTo`. Walk to its first point, and shoot any crate that is in the way. */
  path: Point[];
}

/** A field that is left out keeps its value, so `{}` changes nothing. */
export interface Action extends Partial<Controls> {
  /** These five are done once. A choice that has not been earned does nothing. */
  upgrade?: Stat | null | undefined;
  branch?: string | null | undefined;
  perk?: Stat | null | undefined;
  gun?: string | null | undefined;
  reload?: boolean;
  /** Asks for the `path` to a point. Null stops asking. */
  pathTo?: Point | null;
  /** A replay shows the first 50 lines and 10 notes while it follows this bot. Giving either replaces both. */
  lines?: [x1: number, y1: number, x2: number, y2: number][];
  notes?: (Point & { text: string })[];
}

/** The default export of a module that `guncircle match` plays. */
export type Bot = (view: BotView) => Action | undefined | Promise<Action | undefined>;

export type Skill = 'easy' | 'normal' | 'hard';

export interface MatchOptions {
  /** How many players `step` controls. The default is 1. */
  agents?: number;
  /** The built-in bots that play too. Players are dealt to teams in turn, the agents first. */
  bots?: Skill[];
  /** The default is "ffa". */
  mode?: Mode;
  /** A map's id or a file. By default, each seed generates one. */
  map?: string | undefined;
  /** The id of a mission. It implies the mode and the map. */
  mission?: string | undefined;
  /** Up to 3600. By default, the mode's usual length. There is no overtime. */
  seconds?: number | undefined;
  /** The folder of a content pack, or those of several, each laid over the ones before it. */
  content?: string | string[] | undefined;
  /** How many ticks a step takes, of 60 a second. The default is 6, as in `guncircle match`. */
  frameSkip?: number;
  /** Whether each step has an `observation`. */
  observation?: boolean;
}

export interface Totals {
  score: number;
  kills: number;
  deaths: number;
  /** Done to enemies. */
  damage: number;
}

export interface AgentStep {
  view: BotView;
  /** The points that it scored in this step, less its deaths. */
  reward: number;
  /** The match is over, or this agent is out of it. */
  done: boolean;
  /** So far in the match, for a reward of your own. */
  totals: Totals;
  /** `OBSERVATION_LENGTH` numbers from -1 to 1, if they were asked for. */
  observation: number[] | null;
}

export interface PlayerResult extends Totals {
  /** Its index among the agents and then the bots. */
  seat: number;
  name: string;
  team: number;
  /** That of its side, from 1. Sides that tie share one. */
  place: number;
}

/** It can be restored any number of times, into any match with the same options. */
export interface SavedMatch {
  readonly seed: number;
  readonly state: unknown;
}

export interface Match {
  /** Begins again. The same seed and actions always give the same match. */
  reset(seed?: number): AgentStep[];
  /** Takes an action for each agent. It throws, and changes nothing, if one is wrong or the match is over. */
  step(actions: readonly (Action | null | undefined)[]): AgentStep[];
  save(): SavedMatch;
  /** Gives the agents' views at that moment, with no reward. */
  restore(saved: SavedMatch): AgentStep[];
  /** Equal for two worlds that will play on alike. */
  hash(): string;
  readonly tick: number;
  /** Null until the match is over. The best is first. */
  readonly results: PlayerResult[] | null;
}

export declare const OBSERVATION_LENGTH: number;

/** A match in this process, with no server and no clock. It begins with the seed 1. */
export declare function createMatch(options?: MatchOptions): Match;
