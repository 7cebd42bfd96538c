import { type Branch, type Content, type Gun, STATS, TRAITS, type Trait } from '../content/types.ts';
import type { PlayerState } from './player.ts';

/** A branch together with everything inherited along its path. */
export interface PlayerClass {
  /** Null for the class that everyone starts in. */
  branch: Branch | null;
  /** How many choices lead here. */
  tier: number;
  multipliers: Record<Trait, number>;
  /** The multipliers of the stats again, in the order of `STATS`, which is quicker to read on every tick. */
  statMultipliers: number[];
  /** The guns that it may use, in the order they were unlocked. */
  guns: number[];
  /** The classes that can be chosen next. */
  children: number[];
}

/** Content, arranged for quick look-up. Class n is the content's branch n - 1. */
export interface Rules extends Content {
  classes: PlayerClass[];
}

export function createRules(content: Content): Rules {
  const gunsIn = (category?: string): number[] =>
    content.guns.flatMap((gun, index) => (gun.category === category ? [index] : []));
  const pathTo = (branch?: Branch | null): Branch[] =>
    branch ? [...pathTo(content.branches.find(({ id }) => id === branch.parent)), branch] : [];

  const classes = [null, ...content.branches].map((branch): PlayerClass => {
    const path = pathTo(branch);
    const product = (trait: Trait): number => path.reduce((total, step) => total * (step.multipliers[trait] ?? 1), 1);
    const categories = new Set([content.guns[0]?.category, ...path.flatMap((step) => step.unlocks)]);
    return {
      branch,
      tier: path.length,
      multipliers: Object.fromEntries(TRAITS.map((trait) => [trait, product(trait)])) as Record<Trait, number>,
      statMultipliers: STATS.map(product),
      guns: [...categories].flatMap(gunsIn),
      children: content.branches.flatMap((child, index) => (child.parent === (branch?.id ?? null) ? [index + 1] : [])),
    };
  });
  return { ...content, classes };
}

export const classOf = (rules: Rules, state: { branch: number }): PlayerClass =>
  rules.classes[state.branch] as PlayerClass;

export const gunOf = (rules: Rules, state: { gun: number }): Gun => rules.guns[state.gun] as Gun;

/** The classes that a player may choose now. */
export const offeredBranches = (rules: Rules, state: PlayerState): number[] =>
  classOf(rules, state).children.filter((branch) => state.level >= (classOf(rules, { branch }).branch?.level ?? 0));
