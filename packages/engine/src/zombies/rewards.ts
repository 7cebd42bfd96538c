import { breedOf, COMBO_TICKS, comboFactor } from '@guncircle/shared';
import { gainXp } from '../players/growth.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** A bullet can outlive its owner. The coins are still theirs, but XP and combos belong to a life. */
export function rewardZombieKill(world: World, killer: Player, zombie: Zombie): void {
  const { xp, coins } = breedOf(world.rules, zombie);
  if (killer.alive) {
    gainXp(killer, xp);
    killer.zombieKills++;
    killer.combo++;
    killer.comboEndsAt = world.tick + COMBO_TICKS;
  }
  const paid = coins * comboFactor(killer.combo);
  if (killer.hasProfile) killer.unsavedCoins += paid;
  else killer.coins += paid;
  world.events.push({ type: 'bounty', hunter: killer, coins: paid, combo: killer.combo });
}
