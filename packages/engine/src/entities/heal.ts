import { type Ability, distance, TICK_RATE } from '@guncircle/shared';
import { deployedBy, lasts, lookOf, makerOf } from '../abilities/deployed.ts';
import { addEntity } from '../world/entities.ts';
import type { Deployed, Player } from '../world/entity-types.ts';
import { isOnSide } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';

const PULSE_TICKS = 15;

/** A circle in which its owner and their allies heal, even under fire. */
export const healKind: EntityKind<Deployed> = {
  id: 'heal',
  channel: 'still',
  caps: { perOwner: 2, perRoom: 50 },
  act(world, field) {
    const { seconds, radius, health } = makerOf<'heal'>(world, field);
    if (!lasts(world, field, seconds) || world.tick % PULSE_TICKS !== 0) return;
    for (const player of world.playerGrid.near(field.x, field.y, radius)) {
      if (player.hp > 0 && isOnSide(field, player) && distance(player, field) <= radius)
        player.hp = Math.min(player.maxHp, player.hp + (health * PULSE_TICKS) / TICK_RATE);
    }
  },
  look: (_, field) => lookOf(field),
};

export function spreadHealing(world: World, owner: Player, { radius }: Ability<'heal'>): void {
  addEntity(world, { ...deployedBy(world, owner, 'heal', owner), radius });
}
