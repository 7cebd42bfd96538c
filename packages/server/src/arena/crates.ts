import {
  aimFlight,
  BROKEN,
  centreOf,
  contains,
  MAX_BODY_RADIUS,
  type Obstacle,
  secondsToTicks,
} from '@guncircle/shared';
import { dropOrbs } from './orbs.ts';
import type { World } from './world.ts';

const CRATE_HP = 60;
export const CRATE_XP = 24;
export const CRATE_RETURN_TICKS = secondsToTicks(50);
const CHECK_TICKS = 30;

/** Anything other than a standing crate takes no harm. */
export function damageCrate(world: World, obstacle: Obstacle, damage: number): void {
  const crate = world.crates.get(obstacle);
  if (!crate || crate.damage >= CRATE_HP) return;
  crate.damage += damage;
  world.events.push({ type: 'crate', crate: obstacle });
  if (crate.damage < CRATE_HP) {
    world.terrain.wear[obstacle.id] = crate.damage < CRATE_HP / 2 ? 1 : 2;
    return;
  }
  world.terrain.wear[obstacle.id] = BROKEN;
  crate.returnsAt = world.tick + CRATE_RETURN_TICKS;
  dropOrbs(world, centreOf(obstacle), CRATE_XP);
}

export function returnCrates(world: World): void {
  if (world.tick % CHECK_TICKS !== 0) return;
  for (const crate of world.crates.values()) {
    if (crate.damage < CRATE_HP || world.tick < crate.returnsAt) continue;
    const { obstacle } = crate;
    const clearance = 3 * MAX_BODY_RADIUS;
    const bodies = world.bodyGrid.near(centreOf(obstacle), obstacle.width + clearance);
    if (bodies.some((body) => body.alive && contains(obstacle, body, clearance))) continue;
    crate.damage = 0;
    world.events.push({ type: 'crate', crate: obstacle });
    world.terrain.wear[obstacle.id] = 0;
    for (const bullet of world.bullets) aimFlight(bullet, world.terrain, bullet.at);
  }
}
