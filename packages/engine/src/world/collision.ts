import { length, quantise } from '@guncircle/shared';
import { kindOf } from './entities.ts';
import type { Body } from './entity-types.ts';
import { isCreature } from './entity-types.ts';
import type { EntityKind, World } from './world.ts';

/** The speed gained each tick for each unit of overlap. */
const STIFFNESS = 0.06;
/** A body that is already moving away this fast is pushed no further, or pushes would pile up while its inputs are late. */
const PARTING_SPEED = 4;

/** Overlapping bodies push each other's velocity, never position, so a push cannot put anyone in a wall. */
export function separateBodies(world: World): void {
  for (const { entities, collision } of world.turns) {
    if (!collision || entities.length === 0 || collision.isIntangible) continue;
    for (const body of entities as Body[]) if (collision.isPushed?.(body) ?? true) pushAway(world, body, collision);
  }
}

function pushAway(world: World, body: Body, collision: NonNullable<EntityKind['collision']>): void {
  const { x, y } = body;
  const reach = body.radius + world.widestBody;
  for (const other of world.bodyGrid.near(x, y, reach)) {
    if (other === body) continue;
    const gap = length(x - other.x, y - other.y);
    const overlap = body.radius + other.radius - gap;
    if (overlap <= 0 || (!isCreature(other) && kindOf(world, other).collision?.isIntangible)) continue;
    collision.touch?.(world, body, other);
    const awayX = gap === 0 ? Math.sign(body.id - other.id) || 1 : (x - other.x) / gap;
    const awayY = gap === 0 ? 0 : (y - other.y) / gap;
    if (body.vx * awayX + body.vy * awayY > PARTING_SPEED) continue;
    const stiffness = body.kind === other.kind ? (collision.stiffness ?? STIFFNESS) : STIFFNESS;
    const push = (overlap * stiffness * other.radius) / body.radius;
    body.vx = quantise(body.vx + awayX * push);
    body.vy = quantise(body.vy + awayY * push);
  }
}
