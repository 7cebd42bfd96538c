import {
  angleTo,
  ballisticsOf,
  between,
  clamp,
  distance,
  type Random,
  type Rules,
  shortestTurn,
  TICK_RATE,
} from '@guncircle/shared';
import type { Body, Player } from '../world/entity-types.ts';
import type { BotAim } from './bot-state.ts';

const MAX_TURN = 0.16;
const TURN_EASE = 0.22;

/** Draws new errors: a bot's aim wobbles, and only partly leads a moving target. `skill` is from 0 to 1. */
export function waver(aim: BotAim, random: Random, skill: number): void {
  const spread = 0.3 - 0.26 * skill;
  aim.wobble = 0.6 * aim.wobble + between(random, -spread, spread);
  aim.lead = between(random, 0.2, 0.6) + 0.5 * skill;
}

export function trackTarget(aim: BotAim, rules: Rules, me: Player, target: Body): void {
  const flightTicks = (distance(me, target) / ballisticsOf(rules, me).speed) * TICK_RATE * aim.lead;
  const ahead = { x: target.x + target.vx * flightTicks, y: target.y + target.vy * flightTicks };
  turnAim(aim, angleTo(me, ahead) + aim.wobble);
}

/** It takes some ticks to arrive. */
export function turnAim(aim: BotAim, wanted: number): void {
  const turn = shortestTurn(aim.angle, wanted);
  aim.angle += clamp(turn * TURN_EASE, -MAX_TURN, MAX_TURN);
  aim.offTarget = Math.abs(turn);
}
