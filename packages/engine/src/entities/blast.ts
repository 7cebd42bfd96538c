import {
  castRay,
  circleZone,
  clamp,
  distance,
  isBreakable,
  lerp,
  type Point,
  packBlastLook,
  secondsToTicks,
} from '@guncircle/shared';
import { bodiesIn } from '../combat/strikes.ts';
import { damage } from '../world/damage.ts';
import { addEntity } from '../world/entities.ts';
import type { Body, Crate, Entity, Explosion } from '../world/entity-types.ts';
import { isOnSide, isSparedByGuns, reveal } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';

const RING_TICKS = secondsToTicks(0.35);
/** The share of its damage that a blast does at its edge. */
const EDGE_SHARE = 0.5;

/** It only shows where a blast has been. */
interface Ring extends Entity {
  radius: number;
  endsAt: number;
}

export const blastKind: EntityKind<Ring> = {
  id: 'blast',
  channel: 'still',
  caps: { perOwner: 200, perRoom: 200 },
  act(world, ring) {
    if (world.tick >= ring.endsAt) ring.alive = false;
  },
  look: (_, { radius }) => packBlastLook(radius),
};

export function showRing(world: World, { x, y }: Point, radius: number): void {
  addEntity<Ring>(world, { kind: 'blast', alive: true, x, y, radius, endsAt: world.tick + RING_TICKS });
}

/** Harms what is in reach and behind no wall, as bodies stood at `time`. Gives the bodies that it harmed. */
export function explode(world: World, explosion: Explosion, time?: number): Body[] {
  const { x, y, radius, owner, isWild } = explosion;
  const amountAt = (gap: number): number => explosion.damage * lerp(1, EDGE_SHARE, clamp(gap / radius, 0, 1));
  const harmed: Body[] = [];
  showRing(world, explosion, radius);
  for (const { body, ...at } of bodiesIn(world, circleZone(explosion, radius), time)) {
    const isSpared = explosion.isGunfire ? isSparedByGuns(world, explosion, body) : isOnSide(explosion, body);
    if (isSpared && !(isWild && body === owner)) continue;
    const amount = amountAt(distance(explosion, at) - body.radius);
    if (damage(world, body, amount, body === owner ? null : owner, explosion)) harmed.push(body);
  }
  for (const entity of world.stillGrid.near(x, y, radius + world.widestStill)) {
    if (!isBreakable(entity)) continue;
    const crate = entity as Crate;
    const span = distance(explosion, crate);
    if (crate.hp <= 0 || span - crate.radius > radius) continue;
    const ray = { x, y, dx: (crate.x - x) / (span || 1), dy: (crate.y - y) / (span || 1) };
    if ((castRay(world.terrain, ray, 0, span)?.obstacle.id ?? crate.id) === crate.id)
      damage(world, crate, amountAt(span - crate.radius), owner, explosion);
  }
  for (const body of harmed) reveal(world, body);
  return harmed;
}
