import { length, MAX_BODY_RADIUS, quantise } from '@guncircle/shared';
import { tryBite } from '../zombies/behaviour.ts';
import type { Body, World } from './world.ts';

/** The speed gained each tick for each unit of overlap. */
const STIFFNESS = 0.06;
/** Zombies all press towards one point, so they need more to keep apart. */
const PACK_STIFFNESS = 0.16;
/** A body that is already parting this fast is pushed no further, so that one whose inputs are late stores no shove. */
const PARTING_SPEED = 4;

/** Overlapping bodies push each other's velocity, never position, so a push cannot put anyone in a wall. */
export function separateBodies(world: World): void {
  for (const player of world.players) {
    // Or anyone could shove a player out of a conversation and into the open.
    if (player.alive && !player.sheltered) pushAway(world, player);
  }
  for (const zombie of world.zombies) pushAway(world, zombie);
}

function pushAway(world: World, body: Body): void {
  const { x, y } = body;
  const reach = body.radius + MAX_BODY_RADIUS;
  for (const other of world.bodyGrid.inBox(x - reach, y - reach, x + reach, y + reach)) {
    if (other === body) continue;
    const gap = length(x - other.x, y - other.y);
    const overlap = body.radius + other.radius - gap;
    if (overlap <= 0) continue;
    if (body.type === 'zombie' && other.type === 'player') tryBite(world, body, other);
    const awayX = gap === 0 ? Math.sign(body.id - other.id) || 1 : (x - other.x) / gap;
    const awayY = gap === 0 ? 0 : (y - other.y) / gap;
    if (body.vx * awayX + body.vy * awayY > PARTING_SPEED) continue;
    const stiffness = body.type === 'zombie' && other.type === 'zombie' ? PACK_STIFFNESS : STIFFNESS;
    const push = (overlap * stiffness * other.radius) / body.radius;
    body.vx = quantise(body.vx + awayX * push);
    body.vy = quantise(body.vy + awayY * push);
  }
}
