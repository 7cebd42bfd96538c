import { distance, isClearBetween, PICKUP_RADIUS, PLAYER_RADIUS } from '@guncircle/shared';
import type { Entity } from '../world/entity-types.ts';
import type { EntityKind } from '../world/world.ts';

const REACH = PICKUP_RADIUS + PLAYER_RADIUS;

/** An item of a mission that lies about. Clients are not told which until it is taken. */
export interface Pickup extends Entity {
  item: string;
}

export const pickupKind: EntityKind<Pickup> = {
  id: 'pickup',
  channel: 'still',
  act(world, pickup) {
    const taker = world.playerGrid
      .near(pickup.x, pickup.y, REACH)
      .find((it) => it.alive && !it.bot && distance(it, pickup) <= REACH && isClearBetween(world.terrain, it, pickup));
    if (!taker || !pickup.alive) return;
    pickup.alive = false;
    world.events.push({ type: 'pickup', player: taker, item: pickup.item });
  },
};
