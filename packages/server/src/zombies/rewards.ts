import { COMBO_TICKS, comboFactor, zombieKindOf } from '@guncircle/shared';
import { gainXp } from '../arena/orbs.ts';
import type { Player, World, Zombie } from '../arena/world.ts';

/** A bullet can outlive its owner. The coins are still theirs, but XP and combos belong to a life. */
export function rewardZombieKill(world: World, killer: Player, zombie: Zombie): void {
  const { xp, coins } = zombieKindOf(world.rules, zombie);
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

export function expireCombos(world: World): void {
  for (const player of world.players) {
    if (player.combo > 0 && world.tick >= player.comboEndsAt) player.combo = 0;
  }
}
