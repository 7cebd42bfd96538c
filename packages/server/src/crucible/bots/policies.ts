import {
  byFaction,
  type Card,
  type CrucibleContent,
  cardCalled,
  dot,
  type Faction,
  land,
  lastingOf,
  leadingRival,
  type Means,
  minus,
  type Play,
  type Projection,
  project,
  pullOn,
  rivalsOf,
  type Stack,
  scaledOn,
  stakesOf,
  type Vector,
} from '@guncircle/shared';
import type { Knowledge } from '../match.ts';
import { disarmed, type Forecast, forecast, readRivals } from './forecast.ts';

/** Each policy uses all that the one before it does, and one thing more. */
export const LADDER = ['rule', 'history', 'currency', 'rivals'] as const;
export type Policy = (typeof LADDER)[number];

// These numbers were tuned in the benchmark.
/** A middling rival's squared distance: so much, and a share of the Stub's. */
const PAR = { base: 18, share: 0.2 };
/** The lead in squared distance that wins about three times in four, before and after the tells are read. */
const SPREAD = { blind: 16, read: 11 };
/** In points at stakes of 1: a unit of currency with rounds to come, and a further Meme in hand. */
const WORTH = { currency: 0.13, card: 0.08 };
/** About the most currency that a round finds a use for. */
const SPENT_A_ROUND = 3;
/** A bot raises at this chance of beating a rival, at less in each later round, and at less if it has much to spend. */
const RAISE = { chance: 0.84, aRound: 0.08, aUnit: 0.03 };
/** Items are tried out on only the best few Memes. */
const SHORTLIST = 3;

interface Option {
  stack: Stack;
  target: Faction;
  cost: number;
  /** Of landing nearer than a rival. */
  chance: number;
  /** In points. */
  worth: number;
}

/** Every stack that a seat can pay for. */
export function stacksOpenTo(content: CrucibleContent, { hand, currency }: Pick<Means, 'hand' | 'currency'>): Stack[] {
  const cards = hand.map((id) => cardCalled(content, id) as Card);
  const piles: { items: string[]; cost: number }[] = [{ items: [], cost: 0 }];
  for (const card of cards) {
    if (card.type !== 'item') continue;
    const withRoom = piles.filter(
      ({ items, cost }) => items.length < content.crucible.maxItems && cost + card.cost <= currency,
    );
    piles.push(...withRoom.map(({ items, cost }) => ({ items: [...items, card.id], cost: cost + card.cost })));
  }
  return cards.flatMap(({ id, type }) => (type === 'meme' ? piles.map(({ items }) => ({ meme: id, items })) : []));
}

/** The squared distance to expect, with the surprises that a defence and a damper guard against. */
function expectedMiss(
  content: CrucibleContent,
  { doubt, scatter }: Forecast,
  stack: Projection,
  result: Vector,
): number {
  let kept: Vector = [1, 1, 1];
  for (const { effect } of stack.effects)
    if (effect.kind === 'damp') kept = scaledOn(kept, effect.axis, 1 - effect.percent / 100);
  const exposure = pullOn(content.crucible, kept, stack.defense);
  return dot(result, result) + doubt * dot(kept, kept) + (scatter / 3) * dot(exposure, exposure);
}

/** What a stack leaves for later rounds, in points. */
function legacyOf(knowledge: Knowledge, { stub }: Forecast, stack: Projection, target: Faction): number {
  const unspent = knowledge.currency - stack.cost;
  let [currency, cards] = [-stack.cost, 0];
  for (const { effect } of stack.effects) {
    if (effect.kind === 'income') currency += effect.amount;
    else if (effect.kind === 'interest') currency += Math.floor((unspent * effect.percent) / 100);
    else if (effect.kind === 'tax') currency += Math.min(effect.amount, knowledge.positions[target].currency / 2);
    else if (effect.kind === 'draw') cards += effect.count;
  }
  // A push that lasts helps as far as it goes against the mood.
  const { push, defense } = lastingOf(stack);
  const mood = minus(stub, knowledge.lean);
  currency += defense / 40 - (dot(push, push) + 2 * dot(push, mood)) / 20;
  return WORTH.currency * currency + WORTH.card * cards;
}

/** It wins by beating all three rivals, and loses by beating one or none. */
function wagerOf({ effects }: Projection, chance: number): number {
  const points = effects.reduce((sum, { effect }) => sum + (effect.kind === 'wager' ? effect.points : 0), 0);
  return points * (chance ** 3 - (1 - chance) ** 2 * (1 + 2 * chance));
}

const chanceToBeat = (own: number, rival: number, spread: number): number => 1 / (1 + Math.exp((own - rival) / spread));

/** For either step of a round. In the first, only the Meme and the raise are binding. */
export function choosePlay(content: CrucibleContent, knowledge: Knowledge, policy: Policy): Play {
  const { crucible: rules } = content;
  const { faction, history, opening, tells, currency, hand } = knowledge;
  const uses = (rung: Policy): boolean => LADDER.indexOf(policy) >= LADDER.indexOf(rung);
  const readsRivals = uses('rivals') && tells !== null;
  const plain = forecast(content, knowledge, uses('history'));
  const expected = readsRivals ? readRivals(content, knowledge, plain) : plain;
  const par = PAR.base + 3 * expected.doubt + PAR.share * dot(expected.stub, expected.stub);
  const stakes = stakesOf(rules, history.length + 1, Object.values(tells ?? {}).filter(({ raise }) => raise).length);
  const targets = readsRivals ? rivalsOf(faction) : [leadingRival(faction, history)];
  // Currency is worth nothing beyond what can be spent before the end.
  const spendable = SPENT_A_ROUND * (rules.rounds - history.length - 1);
  const thrift = uses('currency') ? rules.topStakes * Math.min(1, spendable / Math.max(1, currency)) : 0;

  function weigh(stack: Stack, projection: Projection, target: Faction): Option {
    const stacks = byFaction((seat) => (seat === faction ? { projection, target } : expected.stacks[seat]));
    if (projection.effects.some(({ effect }) => effect.kind === 'cancel')) stacks[target] = disarmed(stacks[target]);
    const landings = land(rules, expected.stub, stacks);
    const missOf = (seat: Faction): number =>
      expectedMiss(content, expected, stacks[seat].projection, landings[seat].result);
    const miss = missOf(faction);
    const chance = readsRivals
      ? targets.reduce((sum, rival) => sum + chanceToBeat(miss, missOf(rival), SPREAD.read) / 3, 0)
      : chanceToBeat(miss, par, SPREAD.blind);
    const later = thrift && thrift * (readsRivals ? 1.2 : 1) * legacyOf(knowledge, expected, projection, target);
    return {
      stack,
      target,
      cost: projection.cost,
      chance,
      worth: 3 * stakes * chance + wagerOf(projection, chance) + later,
    };
  }

  const ranked = (cards: string[]): Option[] =>
    stacksOpenTo(content, { hand: cards, currency })
      .flatMap((stack) => {
        const projection = project(content, knowledge, stack);
        return targets.map((target) => weigh(stack, projection, target));
      })
      .sort((a, b) => b.worth - a.worth);
  const held = (type: Card['type']): string[] => hand.filter((id) => cardCalled(content, id)?.type === type);
  const memes = opening ? [opening.meme] : ranked(held('meme')).map(({ stack }) => stack.meme);
  const { stack, target, cost, chance } = ranked([...memes.slice(0, SHORTLIST), ...held('item')])[0] as Option;
  const nerve = chance + RAISE.aRound * history.length + (uses('currency') ? RAISE.aUnit * (cost - 2) : 0);
  const raise = opening?.raise ?? (knowledge.canRaise && nerve > RAISE.chance);
  return { meme: stack.meme, items: stack.items, target, raise };
}
