import type { Point } from '@guncircle/shared';
import { type Body, type Entity, isBody, isPlayer, type Side, type Tracked } from './entity-types.ts';
import { recordHistory, resetHistory } from './history.ts';
import type { EntityKind, World } from './world.ts';

/** Ids go round slowly, so that a client never takes a new entity for one that has just gone. */
const SPARE_IDS = 200;

export const kindOf = (world: World, { kind }: Entity): EntityKind => world.kindsById[kind] as EntityKind;

/** Oldest first. One that died in this tick is still among them. */
export const entitiesOf = <E extends Entity>(world: World, kind: E['kind']): E[] => world.entities[kind] as E[];

/** An id from 1 to `most` that no entity of a tracked kind has. */
export function newId(world: World, kind: string, most: number = entitiesOf(world, kind).length + SPARE_IDS): number {
  const isTaken = (id: number): boolean => entitiesOf<Tracked>(world, kind).some((entity) => entity.id === id);
  let id = world.lastIds[kind] ?? 0;
  do id = (id % most) + 1;
  while (isTaken(id));
  world.lastIds[kind] = id;
  return id;
}

export function addEntity<E extends Entity>(world: World, entity: E): E {
  const { caps, channel } = kindOf(world, entity);
  const count = entitiesOf(world, entity.kind).push(entity);
  if (caps && count > caps.perOwner) keepNewest(world, entity, caps.perOwner, caps.perRoom);
  if (channel === 'still') {
    fileStill(world, entity);
    world.events.push({ type: 'change', entity });
  } else if (isBody(entity)) placeBody(world, entity, entity);
  return entity;
}

/** Ends the oldest of a new entity's kind, until its owner and the room have no more than so many. */
export function keepNewest(
  world: World,
  newest: Entity & Partial<Side>,
  perOwner: number,
  perRoom: number = Infinity,
): void {
  const entities = entitiesOf<Entity & Partial<Side>>(world, newest.kind);
  for (let index = entities.length - 1, all = 0, owned = 0; index >= 0; index--) {
    const entity = entities[index] as typeof newest;
    if (!entity.alive) continue;
    if ((newest.owner && entity.owner === newest.owner && ++owned > perOwner) || ++all > perRoom) entity.alive = false;
  }
}

export function fileStill(world: World, entity: Entity): void {
  world.stillGrid.add(entity, entity.x, entity.y);
  world.widestStill = Math.max(world.widestStill, entity.radius ?? 0);
}

/** Puts a body at a position as if it had always been there, so that no rewound shot hits it on the way. */
export function placeBody(world: World, body: Body, { x, y }: Point): void {
  body.x = x;
  body.y = y;
  resetHistory(body.history, body);
  fileBody(world, body);
  world.areGridsStale = true;
}

function fileBody(world: World, body: Body): void {
  world.bodyGrid.add(body, body.x, body.y);
  if (body.radius > world.widestBody) world.widestBody = body.radius;
  if (isPlayer(body)) world.playerGrid.add(body, body.x, body.y);
}

/** The grids then depend on the state alone, and not on the order in which bodies came. */
export function fileBodies(world: World): void {
  world.bodyGrid.clear();
  world.playerGrid.clear();
  world.widestBody = 0;
  for (const { entities, collision } of world.turns) {
    if (!collision) continue;
    for (const body of entities as Body[]) if (body.alive) fileBody(world, body);
  }
  world.areGridsStale = false;
}

export function recordPositions(world: World): void {
  for (const { entities, collision } of world.turns) {
    if (!collision) continue;
    for (const body of entities as Body[]) if (body.alive) recordHistory(body.history, world.tick, body.x, body.y);
  }
}

const isDead = ({ alive }: Entity): boolean => !alive;

export function removeDead(world: World): void {
  for (const { entities, outlastsDeath, channel } of world.turns) {
    let kept = outlastsDeath || entities.length === 0 ? -1 : entities.findIndex(isDead);
    if (kept < 0) continue;
    for (const entity of entities.slice(kept)) {
      if (entity.alive) entities[kept++] = entity;
      else if (channel === 'still') {
        world.stillGrid.remove(entity, entity.x, entity.y);
        world.events.push({ type: 'change', entity });
      }
    }
    while (entities.length > kept) entities.pop();
  }
}
