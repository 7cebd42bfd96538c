import {
  angleTo,
  breedOf,
  circleZone,
  clamp,
  isClearBetween,
  type Point,
  type Strike,
  thrust,
  toSteps,
  touchesZone,
  type Zone,
} from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import { type Attacker, type Body, isPlayer, isZombie, type Side } from '../world/entity-types.ts';
import { FASTEST_BODY, rewind } from '../world/history.ts';
import { isOnSide, sideOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';

/** A body, and where it was at the moment that counts. */
interface Found extends Point {
  body: Body;
}

/** The moment that was on a player's screen, as far back as the room allows. For use while bodies move. */
export const seenAt = (world: World, viewTick: number): number =>
  clamp(viewTick, Math.max(0, world.tick - Math.max(1, world.rewindTicks)), world.tick - 1);

/** The bodies that touched a zone at a moment, with no wall between them and its start. */
export function bodiesIn(world: World, zone: Zone, time: number = world.tick): Found[] {
  const reach = zone.length + zone.radius + world.widestBody + FASTEST_BODY * (world.tick + 1 - time);
  const found: Found[] = [];
  for (const body of world.bodyGrid.near(zone.x, zone.y, reach)) {
    const { x, y } = time < world.tick ? { x: rewind(body.history.xs, time), y: rewind(body.history.ys, time) } : body;
    const at = { body, x, y };
    // One that has jumped in this tick is filed twice.
    if (!body.alive || !touchesZone(zone, at, body.radius) || found.some((other) => other.body === body)) continue;
    if (isClearBetween(world.terrain, zone, at)) found.push(at);
  }
  return found;
}

export const foesIn = (world: World, side: Side, zone: Zone, time?: number): Found[] =>
  bodiesIn(world, zone, time).filter(({ body }) => !isOnSide(side, body));

/** Harms a body, and throws it along an angle unless it is a boss or a machine. */
export function strike(
  world: World,
  by: Attacker,
  body: Body,
  { damage: amount, push }: Strike,
  means: number,
  angle: number,
): void {
  const lands = damage(world, body, amount, by, { x: by.x, y: by.y, means });
  if (lands && (isPlayer(body) || (isZombie(body) && !breedOf(world.rules, body).boss)))
    thrust(body, toSteps(angle), push);
}

/** Strikes everyone near an attacker, away from it. */
export function strikeAround(
  world: World,
  by: Attacker,
  blow: Strike & { radius: number },
  means: number,
  time?: number,
): void {
  for (const foe of foesIn(world, sideOf(by), circleZone(by, blow.radius), time))
    strike(world, by, foe.body, blow, means, angleTo(by, foe));
}

/** One tick of a ram or a charge, which hits each body once. */
export function ramInto(world: World, by: Attacker, blow: Strike, reach: number, means: number, time?: number): void {
  for (const foe of foesIn(world, sideOf(by), circleZone(by, reach), time)) {
    if (by.rammed.includes(foe.body)) continue;
    by.rammed.push(foe.body);
    strike(world, by, foe.body, blow, means, angleTo(by, foe));
  }
}
