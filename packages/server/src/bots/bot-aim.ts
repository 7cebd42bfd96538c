import { angleTo, ballisticsOf, between, clamp, distance, shortestTurn, TICK_RATE } from '@guncircle/shared';
import type { Body, Player, World } from '../arena/world.ts';

const MAX_TURN = 0.16;
const TURN_EASE = 0.22;

/** A hand on a mouse: it takes time to arrive, wobbles, and only partly leads a moving target. */
export class BotAim {
  angle = 0;
  /** How far the gun is from where the bot wants it, in radians. */
  offTarget = 0;
  private wobble = 0;
  private lead = 0;

  /** Draws new errors. `skill` is from 0 to 1. */
  waver(world: World, skill: number): void {
    const spread = 0.3 - 0.26 * skill;
    this.wobble = 0.6 * this.wobble + between(world.botRandom, -spread, spread);
    this.lead = between(world.botRandom, 0.2, 0.6) + 0.5 * skill;
  }

  track(world: World, me: Player, target: Body): void {
    const flightTicks = (distance(me, target) / ballisticsOf(world.rules, me).speed) * TICK_RATE * this.lead;
    const ahead = { x: target.x + target.vx * flightTicks, y: target.y + target.vy * flightTicks };
    this.turnTo(angleTo(me, ahead) + this.wobble);
  }

  turnTo(wanted: number): void {
    const turn = shortestTurn(this.angle, wanted);
    this.angle += clamp(turn * TURN_EASE, -MAX_TURN, MAX_TURN);
    this.offTarget = Math.abs(turn);
  }
}
