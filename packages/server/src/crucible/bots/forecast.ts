import {
  type Aimed,
  byFaction,
  type Card,
  type CrucibleContent,
  cardCalled,
  driftsIn,
  type Faction,
  leadingRival,
  magnitude,
  minus,
  NO_FORCE,
  plus,
  projectCards,
  pullOn,
  pushOf,
  rivalsOf,
  scaled,
  stretched,
  sumOf,
  type Tell,
  type Vector,
} from '@guncircle/shared';
import type { Knowledge } from '../match.ts';

/** What rivals are found to do in the benchmark: the share of a Stub that they push back, and their cards. */
const USUAL = { answer: 0.52, defense: 45, impact: 5, memeDefense: 30 };
/** What a unit of a rival's currency is taken to buy, and the most units that a round takes. */
const SPENDING = { push: 0.6, defense: 5, most: 3 };
/** The mean squared error of the rivals' mean push, before and after their tells are read. */
const SCATTER = { blind: 6, read: 2 };

/** What a bot expects of a round. */
export interface Forecast {
  stub: Vector;
  /** The variance of that on each axis. */
  doubt: number;
  /** Its own seat's is there to be replaced. */
  stacks: Record<Faction, Aimed>;
  scatter: number;
}

/** The mood's likeliest value, given its range and the drifts so far, and the variance that is left in a Stub. */
function readMood({ crucible: rules }: CrucibleContent, drifts: Vector[]): { mood: Vector; doubt: number } {
  const [least, most] = rules.strength;
  // Two halves, which each lean about 2 on an axis.
  const luck = rules.draw ** 2 / 3 + (2 * (2 * (most - least)) ** 2) / 12;
  const prior = rules.mood ** 2 / 3;
  const weight = prior / (prior * drifts.length + luck || 1);
  return { mood: scaled(sumOf(...drifts), weight), doubt: luck * (1 + weight) };
}

/** With rivals who all do the usual thing. */
export function forecast(content: CrucibleContent, { lean, history }: Knowledge, usesHistory: boolean): Forecast {
  const { mood, doubt } = readMood(content, usesHistory ? driftsIn(history) : []);
  const stub = plus(lean, mood);
  const push = scaled(stub, -USUAL.answer);
  const items = { ...NO_FORCE, push: scaled(push, 0.2) };
  const projection = { push, defense: USUAL.defense, meme: minus(push, items.push), items, cost: 0, effects: [] };
  const stacks = byFaction((faction) => ({ projection, target: rivalsOf(faction)[0] as Faction }));
  return { stub, doubt, stacks, scatter: SCATTER.blind };
}

/** A rival's Meme, from its tell and from how hard that rival has played so far. */
function memeBehind(content: CrucibleContent, { history }: Knowledge, rival: Faction, { signs, meme }: Tell): Card {
  if (meme) return cardCalled(content, meme) as Card;
  const past = history.map(({ outcomes }) => cardCalled(content, outcomes[rival].play.meme) as Card);
  const mean = (usual: number, valueFor: (card: Card) => number): number =>
    past.reduce((sum, card) => sum + valueFor(card), usual) / (past.length + 1);
  const impact = mean(USUAL.impact, (card) => magnitude(pushOf(card)));
  const defense = mean(USUAL.memeDefense, (card) => card.defense);
  return { id: '', name: '', text: '', price: null, effects: [], type: 'meme', direction: signs, impact, defense };
}

/** Takes in the rivals' tells, currency and powers. Each is expected to steer with Items as far as it can pay for. */
export function readRivals(content: CrucibleContent, knowledge: Knowledge, plain: Forecast): Forecast {
  const { faction: own, positions, tells, opening, history } = knowledge;
  if (!tells || !opening) return plain;
  const bare = byFaction((faction) => {
    const tell = faction === own ? { ...tells[own], meme: opening.meme } : tells[faction];
    const { lasting } = positions[faction];
    return projectCards(content, { faction, lasting }, [memeBehind(content, knowledge, faction, tell)]);
  });
  const stacks = byFaction((faction): Aimed => {
    const { push, meme, effects } = bare[faction];
    const spent = Math.min(SPENDING.most, positions[faction].currency);
    const defense = Math.min(content.crucible.maxDefense, bare[faction].defense + SPENDING.defense * spent);
    const others = scaled(sumOf(...rivalsOf(faction).map((rival) => bare[rival].push)), 1 / 3);
    const miss = sumOf(plain.stub, push, pullOn(content.crucible, others, defense));
    const items = { push: stretched(miss, -Math.min(magnitude(miss), SPENDING.push * spent)), defense: 0 };
    const projection = { push: plus(push, items.push), defense, meme, items, cost: 0, effects };
    return { projection, target: leadingRival(faction, history) };
  });
  return { ...plain, stacks, scatter: SCATTER.read };
}

/** As it might be with its costliest Item cancelled. */
export const disarmed = ({ projection, target }: Aimed): Aimed => ({
  projection: { ...projection, push: minus(projection.push, scaled(projection.items.push, 0.7)) },
  target,
});
