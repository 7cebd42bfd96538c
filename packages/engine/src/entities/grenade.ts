import {
  type Ability,
  aimFlight,
  bounceFlight,
  circleZone,
  createFlight,
  type Flight,
  pointAlong,
  secondsToTicks,
} from '@guncircle/shared';
import { deployedBy, explosionOf, lookOf, makerOf } from '../abilities/deployed.ts';
import { foesIn } from '../combat/strikes.ts';
import { addEntity, newId } from '../world/entities.ts';
import type { Deployed, Player, Tracked } from '../world/entity-types.ts';
import { isConcealed } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';
import { explode } from './blast.ts';

const BOUNCES = 8;
const BODY_RADIUS = 8;
/** It has come to rest when this share of its fuse has burnt. */
const ROLL_SHARE = 0.65;

export interface Grenade extends Deployed, Tracked {
  /** Null once it has stopped. */
  flight: Flight | null;
}

/** It rolls, bounces off walls, stops at an enemy, and explodes when its fuse ends, even if its owner has died. */
export const grenadeKind: EntityKind<Grenade> = {
  id: 'grenade',
  channel: 'tracked',
  caps: { perOwner: 4, perRoom: 100 },
  act(world, grenade) {
    const { fuse, blast } = makerOf<'grenade'>(world, grenade);
    const burnt = (world.tick - grenade.madeAt) / secondsToTicks(fuse);
    if (grenade.flight) roll(world, grenade, grenade.flight, Math.min(1, burnt / ROLL_SHARE));
    if (burnt < 1 || !grenade.alive) return;
    grenade.alive = false;
    explode(world, explosionOf(grenade, blast));
  },
  look: (_, grenade) => lookOf(grenade),
};

function roll(world: World, grenade: Grenade, flight: Flight, share: number): void {
  const at = flight.range * share * (2 - share);
  while (at > flight.reach && bounceFlight(flight, world.terrain));
  // Short of a wall's face, so that its blast is on this side.
  Object.assign(grenade, pointAlong(flight, Math.max(flight.start + 0.1, Math.min(at, flight.reach - 1))));
  const isStopped = foesIn(world, grenade, circleZone(grenade, BODY_RADIUS)).some(
    ({ body }) => !isConcealed(world, body),
  );
  if (at >= flight.reach || isStopped) grenade.flight = null;
}

export function throwGrenade(world: World, owner: Player, { range }: Ability<'grenade'>): void {
  const flight = createFlight(
    { x: owner.x, y: owner.y, angle: owner.aim, gun: 0, speed: 0, range, bounces: BOUNCES },
    0,
    0,
  );
  aimFlight(flight, world.terrain);
  addEntity<Grenade>(world, { ...deployedBy(world, owner, 'grenade', owner), id: newId(world, 'grenade'), flight });
}
