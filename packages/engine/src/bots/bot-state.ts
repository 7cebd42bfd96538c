import type { Point } from '@guncircle/shared';
import { createRoute, type Route } from '../navigation/route.ts';
import type { Body, Player } from '../world/entity-types.ts';

/** A hand on a mouse. */
export interface BotAim {
  angle: number;
  /** How far the gun is from where the bot wants it, in radians. */
  offTarget: number;
  wobble: number;
  /** The share of a moving target's lead that it allows for. */
  lead: number;
}

/** The mind of a player that the engine runs. */
export interface Bot {
  player: Player;
  /** A paused bot gives no input. */
  isPaused?: boolean;
  /** From 0 to 1. */
  skill: number;
  /** Whether it goes easy on beginners. */
  isMerciful: boolean;
  aim: BotAim;
  route: Route;
  /** Where it heads when nothing nearer matters. */
  destination: Point | null;
  /** Until this tick it is on its way to someone who is alone, and stops only for a person or for what is in its way. */
  hurriesUntil: number;
  target: Body | null;
  heading: number | null;
  /** The middle of a crate or a barrel that is in its way. */
  breaks: Point | null;
  hasClearShot: boolean;
  /** It presses the button in its next input. */
  usesAbility: boolean;
  /** It does not react to a new target before this tick. */
  readyAt: number;
  /** The side to which it circles its target: 1 or -1. */
  strafe: number;
}

export const createBot = (player: Player, skill: number, isMerciful: boolean = true): Bot => ({
  player,
  skill,
  isMerciful,
  aim: { angle: 0, offTarget: 0, wobble: 0, lead: 0 },
  route: createRoute(),
  destination: null,
  hurriesUntil: 0,
  target: null,
  heading: null,
  breaks: null,
  hasClearShot: false,
  usesAbility: false,
  readyAt: 0,
  strafe: 1,
});
