import { packBlastLook, secondsToTicks } from '@guncircle/shared';
import { addEntity } from '../world/entities.ts';
import { type Entity, type Explosion, isPlayer } from '../world/entity-types.ts';
import type { EntityKind, World } from '../world/world.ts';
import { explode } from './blast.ts';

/** A circle on the ground, in which something is about to explode. */
export interface Warning extends Entity, Explosion {
  radius: number;
  fuseTicks: number;
  dueAt: number;
}

export const warningKind: EntityKind<Warning> = {
  id: 'warning',
  channel: 'still',
  caps: { perOwner: 100, perRoom: 400 },
  act(world, warning) {
    if (!warning.alive || world.tick < warning.dueAt) return;
    warning.alive = false;
    explode(world, warning);
  },
  look: (_, { radius, fuseTicks, owner, isWild }) =>
    packBlastLook(radius, fuseTicks, isPlayer(owner) && !isWild ? owner.id : 0),
};

export function lightFuse(world: World, explosion: Explosion, seconds: number): Warning {
  const { x, y, radius, damage, owner, team, life, means, isWild = false } = explosion;
  const fuseTicks = secondsToTicks(seconds);
  const dueAt = world.tick + fuseTicks;
  return addEntity<Warning>(world, {
    kind: 'warning',
    alive: true,
    x,
    y,
    radius,
    damage,
    owner,
    team,
    life,
    means,
    isWild,
    fuseTicks,
    dueAt,
  });
}
