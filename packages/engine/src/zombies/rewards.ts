import { breedOf, comboFactor, comboTicks } from '@guncircle/shared';
import { isFromPresentLife } from '../combat/wounds.ts';
import { gainXp } from '../players/growth.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** A bullet can outlive its owner. The coins are still theirs, but XP and combos belong to a life. */
export function rewardZombieKill(world: World, killer: Player, zombie: Zombie, life: number): void {
  const { xp, coins } = breedOf(world.rules, zombie);
  if (killer.alive && killer.spawnedAt === life) {
    gainXp(world, killer, xp);
    killer.zombieKills++;
    killer.combo++;
    killer.comboEndsAt = world.tick + comboTicks(world.rules);
  }
  pay(world, killer, coins * comboFactor(world.rules, killer.combo));
}

/** Everyone gets their share of the damage done, and the last hit is worth no more than any other. */
export function rewardBossKill(world: World, boss: Zombie): void {
  const { xp, coins } = breedOf(world.rules, boss);
  const total = boss.wounds.reduce((sum, { amount }) => sum + amount, 0) || 1;
  const shares = new Map<Player, number>();
  for (const wound of boss.wounds) {
    shares.set(wound.by, (shares.get(wound.by) ?? 0) + wound.amount / total);
    if (isFromPresentLife(wound)) gainXp(world, wound.by, Math.round((xp * wound.amount) / total));
  }
  for (const [player, share] of shares) pay(world, player, Math.round(coins * share));
}

function pay(world: World, hunter: Player, coins: number): void {
  if (world.mode.isPractice) return;
  if (hunter.hasProfile) hunter.unsavedCoins += coins;
  else hunter.coins += coins;
  world.events.push({ type: 'bounty', hunter, coins, combo: hunter.combo });
}
