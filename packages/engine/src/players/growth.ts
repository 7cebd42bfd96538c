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

export const REGEN_DELAY_TICKS = secondsToTicks(3);
/** The share of full health regained in a second. */
const REGEN_RATE = 0.03;
const MEDKIT_SHARE = 0.5;

export function gainXp(player: Player, xp: number): void {
  player.xp += xp;
  player.level = levelForXp(player.xp);
}

/** Gives a new life the match's starting level, with its points spent as far as they can be as in the life before. */
export function giveHeadStart({ matchRules }: World, player: Player): void {
  if (matchRules.level === 1) return;
  gainXp(player, xpForLevel(matchRules.level) - player.xp);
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
export function useMedkit(player: Player): void {
  if (player.hp <= 0 || player.medkits === 0 || player.hp >= player.maxHp) return;
  player.medkits--;
  player.hp = Math.min(player.maxHp, player.hp + player.maxHp * MEDKIT_SHARE);
}

export function regenerate(world: World, player: Player): void {
  const limit = maxHp(world.rules, player);
  // A rise in the most health is added to the health too, so that an upgrade helps at once.
  player.hp += Math.max(0, limit - player.maxHp);
  player.maxHp = limit;
  if (player.hp < limit && world.tick >= player.hurtAt + REGEN_DELAY_TICKS) {
    player.hp += (limit * REGEN_RATE * statFactor(world.rules, player, 'regen')) / TICK_RATE;
  }
  player.hp = Math.min(player.hp, limit);
}
