import { breedOf, packZombieLook, secondsToTicks } from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import { isPlayer, type Zombie } from '../world/entity-types.ts';
import { isUntouchable } from '../world/sight.ts';
import type { EntityKind } from '../world/world.ts';
import { alert, moveZombie } from '../zombies/behaviour.ts';
import { rewardZombieKill } from '../zombies/rewards.ts';

/** Zombies all press towards one point, so they need more than the usual to keep apart. */
const PACK_STIFFNESS = 0.16;

export const zombieKind: EntityKind<Zombie> = {
  id: 'zombie',
  channel: 'tracked',
  move: moveZombie,
  collision: {
    stiffness: PACK_STIFFNESS,
    touch(world, zombie, other) {
      if (!isPlayer(other) || isUntouchable(other) || world.tick < zombie.canBiteAt) return;
      const breed = breedOf(world.rules, zombie);
      zombie.canBiteAt = world.tick + secondsToTicks(breed.biteCooldown);
      damage(world, other, breed.damage, zombie, zombie);
    },
  },
  hurt(world, zombie, { source, fatal }) {
    if (source && !fatal) alert(world, zombie, source);
    if (fatal && isPlayer(source)) rewardZombieKill(world, source, zombie);
  },
  look: (_, { breed, prey }) => packZombieLook(breed, prey !== null),
  facing: ({ facing }) => facing / (2 * Math.PI),
};
