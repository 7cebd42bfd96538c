import type { Ability, AbilityKind } from '@guncircle/shared';

/** What a bot goes by when it decides on its ability. */
export interface Situation {
  /** To a target in the open that it means to harm. Infinity without one. */
  gap: number;
  /** The distance at which it likes to fight. */
  wanted: number;
  isAimed: boolean;
  /** The share of its health that it has. */
  health: number;
  isUnderFire: boolean;
  isInDanger: boolean;
  isFleeing: boolean;
  /** Someone whom it was fighting has gone out of sight nearby, or it is shot at by nobody that it can see. */
  isPuzzled: boolean;
}

const fights = ({ gap }: Situation): boolean => gap < Infinity;

const MOMENTS: { [Kind in AbilityKind]: (now: Situation, ability: Ability<Kind>) => boolean } = {
  dash: (now) => now.isInDanger || now.isFleeing || (fights(now) && (now.isUnderFire || now.gap > 1.5 * now.wanted)),
  ram: ({ gap, isAimed, isFleeing }, { distance }) => isAimed && !isFleeing && gap < distance,
  shove: ({ gap }, { radius }) => gap < 0.85 * radius,
  pull: ({ gap, wanted, isAimed, isFleeing }, { range }) => isAimed && !isFleeing && gap > wanted && gap < 0.9 * range,
  cloak: (now) => now.isFleeing || (fights(now) && !now.isUnderFire && now.gap > 1.3 * now.wanted),
  scan: ({ isPuzzled }) => isPuzzled,
  heal: ({ health }) => health < 0.7,
  grenade: ({ gap, isAimed }, { range }) => isAimed && gap < 1.1 * range,
  mine: ({ gap, isFleeing }) => isFleeing || gap < 400,
  wall: (now) => fights(now) && now.isUnderFire && now.isAimed && now.gap > 150,
  turret: ({ gap }, { bullet }) => gap < bullet.range,
  drones: ({ gap }, { range }) => gap < 1.5 * range,
};

export const isMomentFor = (ability: Ability, now: Situation): boolean =>
  (MOMENTS[ability.kind] as (now: Situation, ability: Ability) => boolean)(now, ability);
