import { type Card, type CrucibleContent, type CrucibleRules, cardCalled, pushOf } from './cards.ts';
import { hasEffect } from './effects.ts';
import { byFaction, FACTIONS, type Faction, rivalsOf } from './factions.ts';
import { type Act, type Landing, land } from './landing.ts';
import { type Force, type Play, type Position, type Projection, project, reshape } from './play.ts';
import { magnitude, minus, scaled, type Vector } from './vector.ts';

/** Distances count to the hundredth, as they are shown, so that what looks like a tie is one. */
const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** How one seat's round went. */
interface Outcome extends Landing {
  play: Play;
  defense: number;
  distance: number;
  /** From 1. Those who tie have the same place. Whoever is first earns a Pill. */
  place: number;
  points: number;
  /** Before the next round's currency is added. */
  after: Position;
}

export interface Scoring {
  /** What the places' points were multiplied by. */
  stakes: number;
  outcomes: Record<Faction, Outcome>;
  /** In the order that they happened. */
  acts: Act[];
}

/** A headline's two texts as the content has them, for a page to translate. */
export interface Halves {
  who: string;
  does: string;
}

export interface RoundResult extends Scoring {
  number: number;
  /** In English. */
  headline: string;
  halves: Halves;
  /** The headline's lean as it is written, before the match's secrets. */
  lean: Vector;
  stub: Vector;
}

export interface Standing {
  faction: Faction;
  place: number;
  points: number;
  distance: number;
}

/** What a round's points are multiplied by. They climb in even steps from 1 to `topStakes`, and each raise adds to them. */
export const stakesOf = ({ rounds, topStakes, raise }: CrucibleRules, round: number, raises = 0): number =>
  1 + Math.floor((topStakes * (round - 1)) / rounds) + raise * raises;

/** What of a stack lasts into the next round. */
export function lastingOf({ items, effects }: Projection): Force {
  const percent = effects.reduce((sum, { effect }) => sum + (effect.kind === 'linger' ? effect.percent : 0), 0);
  const share = Math.min(1, percent / 100);
  return { push: scaled(items.push, share), defense: Math.round(items.defense * share) };
}

/** Gives the Items that are left to each seat. */
function cancelItems(
  content: CrucibleContent,
  plays: Record<Faction, Play>,
  written: Record<Faction, Projection>,
  acts: Act[],
): Record<Faction, string[]> {
  const left = byFaction((faction) => [...plays[faction].items]);
  const costOf = (id: string): number => {
    const card = cardCalled(content, id) as Card;
    return card.type === 'item' && !hasEffect(card, 'cancel') ? card.cost : 0;
  };
  for (const by of FACTIONS) {
    const on = plays[by].target;
    for (const { card, effect } of written[by].effects) {
      if (effect.kind !== 'cancel') continue;
      const [item] = left[on].filter(costOf).sort((a, b) => costOf(b) - costOf(a));
      if (item) left[on].splice(left[on].indexOf(item), 1);
      acts.push({ card, effect, by, on, ...(item && { item }) });
    }
  }
  return left;
}

function reshapings(content: CrucibleContent, by: Faction, play: Play, { effects }: Projection): Act[] {
  let meme = pushOf(cardCalled(content, play.meme) as Card);
  return effects.flatMap(({ card, effect }) => {
    const before = meme;
    meme = reshape(meme, effect);
    return meme === before ? [] : { card, effect, by, on: by, shift: minus(meme, before) };
  });
}

/** Acts out what comes once the places are known. Taxes go last, on what each seat then has. */
function settle(outcomes: Record<Faction, Outcome>, projections: Record<Faction, Projection>, acts: Act[]): void {
  for (const by of FACTIONS) {
    const outcome = outcomes[by];
    const { place, after } = outcome;
    const unspent = after.currency;
    for (const { card, effect } of projections[by].effects) {
      const act: Act = { card, effect, by, on: by };
      if (effect.kind === 'wager') act.amount = place === 1 ? effect.points : place > 2 ? -effect.points : 0;
      else if (effect.kind === 'income') act.amount = effect.amount;
      else if (effect.kind === 'interest') act.amount = Math.floor((unspent * effect.percent) / 100);
      else if (effect.kind === 'draw') act.amount = effect.count;
      else if (effect.kind !== 'linger' && effect.kind !== 'peek') continue;
      if (effect.kind === 'wager') outcome.points += act.amount ?? 0;
      else if (effect.kind !== 'draw') after.currency += act.amount ?? 0;
      acts.push(act);
    }
  }
  const taxable = byFaction((faction) => outcomes[faction].after.currency);
  for (const by of FACTIONS) {
    const on = outcomes[by].play.target;
    for (const { card, effect } of projections[by].effects) {
      if (effect.kind !== 'tax') continue;
      const amount = Math.min(effect.amount, taxable[on]);
      taxable[on] -= amount;
      outcomes[on].after.currency -= amount;
      outcomes[by].after.currency += amount;
      acts.push({ card, effect, by, on, amount });
    }
  }
}

export function scoreRound(
  content: CrucibleContent,
  round: number,
  stub: Vector,
  plays: Record<Faction, Play>,
  positions: Record<Faction, Position>,
): Scoring {
  const acts: Act[] = [];
  const projectFor = (faction: Faction, items: string[]): Projection =>
    project(content, { faction, lasting: positions[faction].lasting }, { meme: plays[faction].meme, items });
  const written = byFaction((faction) => projectFor(faction, plays[faction].items));
  const left = cancelItems(content, plays, written, acts);
  const projections = byFaction((faction) => projectFor(faction, left[faction]));
  for (const faction of FACTIONS) acts.push(...reshapings(content, faction, plays[faction], projections[faction]));
  const stacks = byFaction((faction) => ({ projection: projections[faction], target: plays[faction].target }));
  const landings = land(content.crucible, stub, stacks, acts);
  const distances = byFaction((faction) => toHundredths(magnitude(landings[faction].result)));
  const stakes = stakesOf(content.crucible, round, FACTIONS.filter((faction) => plays[faction].raise).length);
  const outcomes = byFaction((faction): Outcome => {
    const [play, distance, { currency, canRaise }] = [plays[faction], distances[faction], positions[faction]];
    const ahead = FACTIONS.filter((other) => distances[other] < distance).length;
    const level = FACTIONS.filter((other) => distances[other] === distance).length;
    const shared = content.crucible.points.slice(ahead, ahead + level).reduce((sum, points) => sum + points, 0);
    return {
      play,
      ...landings[faction],
      defense: projections[faction].defense,
      distance,
      place: ahead + 1,
      points: toHundredths((stakes * shared) / level),
      after: {
        currency: currency - written[faction].cost,
        lasting: lastingOf(projections[faction]),
        canRaise: canRaise && !play.raise,
      },
    };
  });
  settle(outcomes, projections, acts);
  return { stakes, outcomes, acts };
}

/** Best first: by points, and then by the smaller total distance. */
export function standingsAfter(history: readonly RoundResult[]): Standing[] {
  const totals = FACTIONS.map((faction) => {
    const total = (field: 'points' | 'distance'): number =>
      toHundredths(history.reduce((sum, { outcomes }) => sum + outcomes[faction][field], 0));
    return { faction, points: total('points'), distance: total('distance') };
  });
  type Total = (typeof totals)[number];
  const order = (a: Total, b: Total): number => b.points - a.points || a.distance - b.distance;
  return totals
    .sort(order)
    .map((own) => ({ ...own, place: 1 + totals.filter((other) => order(other, own) < 0).length }));
}

/** Whom a stack faces unless its player says otherwise. */
export function leadingRival(faction: Faction, history: readonly RoundResult[]): Faction {
  const places = new Map(standingsAfter(history).map((standing) => [standing.faction, standing.place]));
  return rivalsOf(faction).toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))[0] as Faction;
}

/** How far each Stub so far was from its headline's lean: the match's mood, and luck. */
export const driftsIn = (history: readonly RoundResult[]): Vector[] =>
  history.map(({ stub, lean }) => minus(stub, lean));
