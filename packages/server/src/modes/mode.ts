import type { MatchStatus, Point } from '@guncircle/shared';
import type { Player, World } from '../arena/world.ts';

/** All that differs from one way of playing to another. The world asks its mode, and never which mode it is. */
export interface Mode {
  readonly hasOutposts: boolean;
  /** Whether the dead come back when they ask to. */
  readonly respawns: boolean;
  /** The share of a player's XP that they drop when they die. */
  readonly droppedShare: number;
  /** For someone who is not yet in `world.players`. Players of one team cannot hurt each other. */
  teamFor(world: World, bot: boolean): number;
  /** A place near which the player begins a life, or undefined for anywhere. */
  homeOf(world: World, player: Player): Point | undefined;
  /** Where a bot is needed. */
  dutyOf(world: World, bot: Player): Point | null;
  /** Ends each tick, with its events in `world.events`. It is the mode that brings in zombies. */
  step(world: World): void;
  /** Begins again. The last person has left, and the next must not inherit their progress. */
  restart(world: World): void;
  status(world: World): MatchStatus;
}
