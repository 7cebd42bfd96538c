import { type Breed, breedOf, packMeans, packZombieLook, secondsToTicks } from '@guncircle/shared';
import { smoulder } from '../combat/afflictions.ts';
import { noteWound } from '../combat/wounds.ts';
import { damage } from '../world/damage.ts';
import { isPlayer, type Zombie } from '../world/entity-types.ts';
import type { DamageEvent } from '../world/events.ts';
import { isUntouchable, sideOf } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';
import { stepAttack } from '../zombies/attacks.ts';
import { alert, moveZombie } from '../zombies/behaviour.ts';
import { bossMarkers } from '../zombies/bosses.ts';
import { addOffspring } from '../zombies/population.ts';
import { rewardBossKill, rewardZombieKill } from '../zombies/rewards.ts';
import { lightFuse } from './warning.ts';

/** Zombies all press towards one point, so they need more than the usual to keep apart. */
const PACK_STIFFNESS = 0.16;

export const zombieKind: EntityKind<Zombie> = {
  id: 'zombie',
  channel: 'tracked',
  move: moveZombie,
  act(world, zombie) {
    smoulder(world, zombie);
    if (zombie.alive && zombie.lastAttack >= 0) stepAttack(world, zombie);
  },
  collision: {
    stiffness: PACK_STIFFNESS,
    touch(world, zombie, other) {
      if (!isPlayer(other) || isUntouchable(other) || world.tick < zombie.canBiteAt) return;
      const breed = breedOf(world.rules, zombie);
      zombie.canBiteAt = world.tick + secondsToTicks(breed.biteCooldown);
      damage(world, other, breed.damage, zombie, { x: zombie.x, y: zombie.y, means: packMeans('bite') });
    },
  },
  hurt(world, zombie, event) {
    const { source, fatal } = event;
    const breed = breedOf(world.rules, zombie);
    if (breed.boss) noteWound(world, zombie, event);
    if (fatal) die(world, zombie, breed, event);
    else if (source) alert(world, zombie, source);
    zombie.phase = breed.phases.filter(({ below }) => zombie.hp <= below * zombie.maxHp).length;
  },
  look: (_, { breed, prey, slowed, burn, attack, phase }) =>
    packZombieLook({ breed, chasing: prey !== null, slowed: slowed > 0, burning: burn !== null, attack, phase }),
  markers: bossMarkers,
  facing: ({ facing }) => facing / (2 * Math.PI),
};

function die(world: World, zombie: Zombie, { boss, burst, split }: Breed, { source: killer, life }: DamageEvent): void {
  if (boss) rewardBossKill(world, zombie);
  else if (isPlayer(killer)) rewardZombieKill(world, killer, zombie, life);
  const { x, y } = zombie;
  if (burst) lightFuse(world, { ...burst, ...sideOf(zombie), x, y, means: packMeans('burst') }, burst.fuse);
  if (split) addOffspring(world, zombie, split.zombie, split.count);
}
