import {
  aimFlight,
  BROKEN,
  centreOf,
  covers,
  MAX_BODY_RADIUS,
  type Obstacle,
  packCrateLook,
  secondsToTicks,
} from '@guncircle/shared';
import { addEntity, entitiesOf } from '../world/entities.ts';
import type { Bullet, Crate } from '../world/entity-types.ts';
import type { EntityKind, World } from '../world/world.ts';
import { dropOrbs } from './orb.ts';

const CRATE_HP = 60;
export const CRATE_XP = 24;
export const CRATE_RETURN_TICKS = secondsToTicks(50);
const CHECK_TICKS = 30;
/** A crate does not come back while a body is this near. */
const CLEARANCE = MAX_BODY_RADIUS + 48;

export const crateKind: EntityKind<Crate> = {
  id: 'crate',
  channel: 'still',
  outlastsDeath: true,
  upkeep: (world) => returnBroken(world, 'crate'),
  hurt(world, crate, { fatal }) {
    setWear(world, crate, fatal ? BROKEN : crate.hp > CRATE_HP / 2 ? 1 : 2);
    if (!fatal) return;
    crate.dueAt = world.tick + CRATE_RETURN_TICKS;
    dropOrbs(world, crate, CRATE_XP);
  },
  look: ({ wear }, { id }) => packCrateLook(id, wear[id] as number),
  // A whole crate needs no sending, since it is part of the map.
  isHiddenFrom: (_, { hp, maxHp }) => hp === maxHp,
};

export function addBreakables(world: World): void {
  for (const obstacle of world.map.obstacles) {
    const { kind } = obstacle;
    if (kind !== 'crate' && kind !== 'barrel') continue;
    const hp = kind === 'crate' ? CRATE_HP : world.rules.arena.barrel.hp;
    const { x, y } = centreOf(obstacle);
    addEntity<Crate>(world, {
      kind,
      alive: true,
      x,
      y,
      hp,
      maxHp: hp,
      id: obstacle.id,
      radius: Math.ceil(Math.max(obstacle.width, obstacle.height) / 2),
      dueAt: 0,
    });
  }
}

export const crateOf = (world: World, { id, kind }: Obstacle): Crate | undefined =>
  kind === 'crate' || kind === 'barrel' ? entitiesOf<Crate>(world, kind).find((crate) => crate.id === id) : undefined;

export function returnBroken(world: World, kind: Crate['kind']): void {
  if (world.tick % CHECK_TICKS !== 0) return;
  for (const crate of entitiesOf<Crate>(world, kind))
    if (world.wear[crate.id] === BROKEN && world.tick >= crate.dueAt) tryReturn(world, crate);
}

export function setWear(world: World, crate: Crate, wear: number): void {
  world.wear[crate.id] = wear;
  world.events.push({ type: 'change', entity: crate });
}

function tryReturn(world: World, crate: Crate): void {
  const obstacle = world.map.obstacles[crate.id] as Obstacle;
  const bodies = world.bodyGrid.near(crate.x, crate.y, Math.max(obstacle.width, obstacle.height) + CLEARANCE);
  if (bodies.some(({ alive, x, y }) => alive && covers(obstacle, x, y, CLEARANCE))) return;
  crate.hp = crate.maxHp;
  setWear(world, crate, 0);
  for (const bullet of entitiesOf<Bullet>(world, 'bullet'))
    if (bullet.alive) aimFlight(bullet, world.terrain, bullet.at);
}
