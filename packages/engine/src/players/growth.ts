import {
  levelForXp,
  maxHp,
  offeredPerks,
  onePerk,
  secondsToTicks,
  statFactor,
  TICK_RATE,
  unspentPoints,
  xpForLevel,
} from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

export function gainXp({ rules }: World, player: Player, xp: number): void {
  player.xp += xp;
  player.level = levelForXp(rules, player.xp);
}

/** Gives a new life the match's starting level, with its points spent as far as they can be as in the life before. */
export function giveHeadStart(world: World, player: Player): void {
  const { rules, matchRules } = world;
  if (matchRules.level === 1) return;
  gainXp(world, player, xpForLevel(rules, matchRules.level) - player.xp);
  for (let rank = 1; rank <= Math.max(0, ...player.lastRanks); rank++) {
    for (const [stat, last] of player.lastRanks.entries())
      if (last >= rank && unspentPoints(player) > 0) player.ranks[stat] = rank;
  }
}

export function pickPerk({ mode, modeState }: World, player: Player, stat: number): void {
  if (!offeredPerks(player, player, { perks: mode.perks?.(modeState) ?? [] }).includes(stat)) return;
  player.perkPicks--;
  player.perks += onePerk(stat);
}

/** A player who has nothing to heal keeps the medkit. */
export function useMedkit({ rules }: World, player: Player): void {
  if (player.hp <= 0 || player.medkits === 0 || player.hp >= player.maxHp) return;
  player.medkits--;
  player.hp = Math.min(player.maxHp, player.hp + player.maxHp * rules.arena.player.medkit);
}

export function regenerate(world: World, player: Player): void {
  const limit = maxHp(world.rules, player);
  // A rise in the most health is added to the health too, so that an upgrade helps at once.
  player.hp += Math.max(0, limit - player.maxHp);
  player.maxHp = limit;
  const { regen, regenDelay } = world.rules.arena.player;
  if (player.hp < limit && world.tick >= player.hurtAt + secondsToTicks(regenDelay)) {
    player.hp += (limit * regen * statFactor(world.rules, player, 'regen')) / TICK_RATE;
  }
  player.hp = Math.min(player.hp, limit);
}
