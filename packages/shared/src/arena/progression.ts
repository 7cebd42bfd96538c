import { STATS, type Stat } from '../content/types.ts';
import { classOf, type Rules } from './branch-system.ts';
import type { MatchStatus } from './modes.ts';
import type { PlayerState, Vitals } from './player.ts';

export const MAX_LEVEL = 45;
export const MAX_RANK = 7;
const BASE_HP = 100;

/** What one point adds to a stat, as a share of its base. */
export const GAIN_PER_RANK: Record<Stat, number> = {
  health: 0.12,
  regen: 0.35,
  speed: 0.04,
  damage: 0.07,
  bulletSpeed: 0.08,
  reload: 0.07,
  recoilControl: 0.3,
  crit: 0.9,
};

const GAINS = STATS.map((stat) => GAIN_PER_RANK[stat]);
const STAT_INDEXES = Object.fromEntries(STATS.map((stat, index) => [stat, index])) as Record<Stat, number>;

/** The total XP at which a level begins. */
export const xpForLevel = (level: number): number => (level - 1) * (45 + 5 * (level - 1));

export function levelForXp(xp: number): number {
  let level = 1;
  while (level < MAX_LEVEL && xp >= xpForLevel(level + 1)) level++;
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
    (1 + (GAINS[index] as number) * ((state.ranks[index] as number) + RANKS_PER_PERK * perksIn(state, index))) *
    (classOf(rules, state).statMultipliers[index] as number)
  );
}

export const maxHp = (rules: Rules, state: PlayerState): number =>
  Math.round(BASE_HP * statFactor(rules, state, 'health'));
