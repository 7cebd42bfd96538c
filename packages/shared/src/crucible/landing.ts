import type { CrucibleRules } from './cards.ts';
import { byFaction, FACTIONS, type Faction } from './factions.ts';
import type { Projection, SourcedEffect } from './play.ts';
import { minus, ORIGIN, plus, scaled, scaledOn, type Vector } from './vector.ts';

/** One effect acting. It is listed even if it came to nothing. */
export interface Act extends SourcedEffect {
  by: Faction;
  on: Faction;
  /** How it moved the push or the result of the seat that it acted on. */
  shift?: Vector;
  /** The currency, points or cards that it gave or took. */
  amount?: number;
  /** The Item that it cancelled. */
  item?: string;
}

/** The Stub's vector, plus `push`, plus `pull`, and then damped, is the `result`. */
export interface Landing {
  push: Vector;
  /** What was left, after this seat's defence, of the pushes of the two rivals that it did not face. */
  pull: Vector;
  result: Vector;
}

export interface Aimed {
  projection: Projection;
  target: Faction;
}

/** The pull on a seat with this defence, from rivals whose pushes have this mean. */
export const pullOn = ({ rivalPull }: CrucibleRules, meanPush: Vector, defense: number): Vector =>
  scaled(meanPush, rivalPull * (1 - defense / 100));

/** Where four stacks end up. No seat's effects come before another's. Bots try their plays out with it. */
export function land(
  rules: CrucibleRules,
  stub: Vector,
  stacks: Record<Faction, Aimed>,
  acts?: Act[],
): Record<Faction, Landing> {
  const pushes = byFaction((faction) => stacks[faction].projection.push);
  const unmuffled = byFaction(() => 100);
  for (const by of FACTIONS) {
    const { projection, target } = stacks[by];
    for (const { card, effect } of projection.effects) {
      if (effect.kind !== 'copy' && effect.kind !== 'muffle') continue;
      const on = effect.kind === 'copy' ? by : target;
      const percent = effect.kind === 'copy' ? effect.percent : -Math.min(effect.percent, unmuffled[on]);
      if (percent < 0) unmuffled[on] += percent;
      const shift = scaled(stacks[target].projection.meme, percent / 100);
      pushes[on] = plus(pushes[on], shift);
      acts?.push({ card, effect, by, on, shift });
    }
  }
  const total = FACTIONS.reduce((sum, faction) => plus(sum, pushes[faction]), ORIGIN);
  return byFaction((faction) => {
    const push = pushes[faction];
    const { projection, target } = stacks[faction];
    const { defense, effects } = projection;
    const pull = pullOn(rules, scaled(minus(minus(total, push), pushes[target]), 1 / 2), defense);
    let result = plus(plus(stub, push), pull);
    for (const { card, effect } of effects) {
      if (effect.kind !== 'damp') continue;
      const damped = scaledOn(result, effect.axis, 1 - effect.percent / 100);
      acts?.push({ card, effect, by: faction, on: faction, shift: minus(damped, result) });
      result = damped;
    }
    return { push, pull, result };
  });
}
