import type { Ability, AbilityKind } from '../content/abilities.ts';
import type { BulletType, Gun } from '../content/guns.ts';
import { type Branch, type Content, type Outline, STATS, TRAITS, type Trait } from '../content/types.ts';
import { secondsToTicks } from './constants.ts';
import { thrustTicksFor } from './movement.ts';
import type { PlayerState } from './player.ts';

/** What a step needs to know of an ability, in one shape whatever its kind. Times are in ticks. */
export interface AbilityTiming {
  kind: AbilityKind;
  cooldown: number;
  windUp: number;
  /** For how long after its wind-up it goes with the player. */
  active: number;
  /** Of a dash or a ram. */
  distance: number;
  /** What speed is multiplied by while it is active. */
  haste: number;
}

export function timingOf(ability: Ability): AbilityTiming {
  const distance = ability.kind === 'dash' || ability.kind === 'ram' ? ability.distance : 0;
  const lasts = ability.kind === 'cloak' || ability.kind === 'scan' ? secondsToTicks(ability.seconds) : 0;
  return {
    kind: ability.kind,
    cooldown: secondsToTicks(ability.cooldown),
    windUp: secondsToTicks(ability.windUp),
    active: lasts + thrustTicksFor(distance),
    distance,
    haste: ability.kind === 'cloak' ? ability.speed : 1,
  };
}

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
  /** An index into the content's abilities. */
  ability: number;
  timing: AbilityTiming;
  outline: Outline | null;
  /** The classes that can be chosen next. */
  children: number[];
}

/** Content, arranged for quick look-up. Class n is the content's branch n - 1. */
export interface Rules extends Content {
  classes: PlayerClass[];
  /** The guns, by the same indexes, and then what turrets and zombies fire. */
  bulletTypes: BulletType[];
  /** For each of `bulletTypes`, the id of the gun, the ability or the zombie that fires it. */
  bulletSources: string[];
  /** `arena.stats`, in the order of `STATS`. */
  statGains: number[];
  /** In a named mode's rules, those of any other mode. */
  usual?: Rules;
}

export function createRules(content: Content): Rules {
  const gunsIn = (category?: string): number[] =>
    content.guns.flatMap((gun, index) => (gun.category === category ? [index] : []));
  const pathTo = (branch?: Branch | null): Branch[] =>
    branch ? [...pathTo(content.branches.find(({ id }) => id === branch.parent)), branch] : [];

  const classes = [null, ...content.branches].map((branch): PlayerClass => {
    const path = pathTo(branch);
    const product = (trait: Trait): number => path.reduce((total, step) => total * (step.multipliers[trait] ?? 1), 1);
    const abilityId = path.findLast((step) => step.ability)?.ability;
    const ability = Math.max(
      0,
      content.abilities.findIndex(({ id }) => id === abilityId),
    );
    const categories = new Set([content.guns[0]?.category, ...path.flatMap((step) => step.unlocks)]);
    return {
      branch,
      tier: path.length,
      multipliers: Object.fromEntries(TRAITS.map((trait) => [trait, product(trait)])) as Record<Trait, number>,
      statMultipliers: STATS.map(product),
      guns: [...categories].flatMap(gunsIn),
      ability,
      timing: timingOf(content.abilities[ability] as Ability),
      outline: path.findLast((step) => step.outline)?.outline ?? null,
      children: content.branches.flatMap((child, index) => (child.parent === (branch?.id ?? null) ? [index + 1] : [])),
    };
  });
  const shooters = [
    ...content.abilities,
    ...content.zombies.flatMap(({ id, attacks }) => attacks.map((attack) => ({ ...attack, id }))),
  ].flatMap((shooter) => ('bullet' in shooter ? shooter : []));
  const bulletTypes = [...content.guns, ...shooters.map(({ bullet }) => bullet)];
  const bulletSources = [...content.guns, ...shooters].map(({ id }) => id);
  return { ...content, classes, bulletTypes, bulletSources, statGains: STATS.map((stat) => content.arena.stats[stat]) };
}

/** The rules of a mode. A named one has numbers of its own, but every gun and class keeps its index. */
export function rulesIn(rules: Rules, mode: string | undefined): Rules {
  const usual = rules.usual ?? rules;
  const preset = usual.modes.find(({ id }) => id === mode);
  if (!preset) return usual;
  const own = createRules({ ...usual, arena: preset.arena });
  const guns = preset.guns.map((id) => usual.guns.findIndex((gun) => gun.id === id));
  const classes = own.classes.map((it) => ({
    ...it,
    guns: guns.length > 0 ? guns : it.guns,
    children: preset.classes ? it.children : [],
  }));
  return { ...own, classes, usual };
}

export const classOf = (rules: Rules, state: { branch: number }): PlayerClass =>
  rules.classes[state.branch] as PlayerClass;

export const gunOf = (rules: Rules, state: { gun: number }): Gun => rules.guns[state.gun] as Gun;

export const bulletTypeOf = (rules: Rules, flight: { gun: number }): BulletType =>
  rules.bulletTypes[flight.gun] as BulletType;

export const abilityOf = (rules: Rules, state: { branch: number }): Ability =>
  rules.abilities[classOf(rules, state).ability] as Ability;

/** The guns that a player has: those of their class, and then any from a supply drop. */
export function gunsOf(rules: Rules, state: Pick<PlayerState, 'branch' | 'gift'>): number[] {
  const { guns } = classOf(rules, state);
  return state.gift === 0 || guns.includes(state.gift - 1) ? guns : [...guns, state.gift - 1];
}

/** The classes that a player may choose now. */
export const offeredBranches = (rules: Rules, state: PlayerState): number[] =>
  classOf(rules, state).children.filter((branch) => state.level >= (classOf(rules, { branch }).branch?.level ?? 0));
