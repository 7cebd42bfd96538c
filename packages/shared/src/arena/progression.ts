import { STATS, type Stat } from '../content/types.ts';
import { classOf, type Rules } from './branch-system.ts';
import type { MatchStatus } from './modes.ts';
import type { PlayerState, Vitals } from './player.ts';

export const MAX_LEVEL = 45;
export const MAX_RANK = 7;

const STAT_INDEXES = Object.fromEntries(STATS.map((stat, index) => [stat, index])) as Record<Stat, number>;

/** The total XP at which a level begins. */
export const xpForLevel = ({ arena: { xp } }: Pick<Rules, 'arena'>, level: number): number =>
  (level - 1) * xp.firstLevel + (xp.growth * (level - 1) * (level - 2)) / 2;

export function levelForXp(rules: Pick<Rules, 'arena'>, xp: number): number {
  let level = 1;
  while (level < MAX_LEVEL && xp >= xpForLevel(rules, level + 1)) level++;
  return level;
}

export const unspentPoints = (state: PlayerState): number =>
  state.ranks.reduce((left, rank) => left - rank, state.level - 1);

export const canUpgrade = (state: PlayerState, statIndex: number): boolean =>
  unspentPoints(state) > 0 && (state.ranks[statIndex] ?? MAX_RANK) < MAX_RANK;

/** A perk is won between waves, and is worth this many points in one stat. */
export const RANKS_PER_PERK = 3;
const PERK_BITS = 3;
const MAX_PERKS = (1 << PERK_BITS) - 1;

export const perksIn = ({ perks }: PlayerState, statIndex: number): number =>
  (perks >> (PERK_BITS * statIndex)) & MAX_PERKS;
/** The indexes of the stats of which a player can pick a perk now. */
export const offeredPerks = (
  state: PlayerState,
  { perkPicks }: Pick<Vitals, 'perkPicks'>,
  { perks }: Pick<MatchStatus, 'perks'>,
): number[] => (state.alive && perkPicks > 0 ? perks.filter((stat) => perksIn(state, stat) < MAX_PERKS) : []);

/** What one more perk adds to `perks`. */
export const onePerk = (statIndex: number): number => 1 << (PERK_BITS * statIndex);

/** How many times its base a stat is, from points, perks, class and boost together. */
export function statFactor(rules: Rules, state: PlayerState, stat: Stat): number {
  const index = STAT_INDEXES[stat];
  const boost = state.boost === 0 ? 1 : (rules.supplies[state.boost - 1]?.multipliers[stat] ?? 1);
  return (
    boost *
    (1 +
      (rules.statGains[index] as number) * ((state.ranks[index] as number) + RANKS_PER_PERK * perksIn(state, index))) *
    (classOf(rules, state).statMultipliers[index] as number)
  );
}

export const maxHp = (rules: Rules, state: PlayerState): number =>
  Math.round(rules.arena.player.health * statFactor(rules, state, 'health'));
