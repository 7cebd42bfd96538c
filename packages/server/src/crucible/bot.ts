import {
  between,
  type Card,
  type CrucibleContent,
  cardCalled,
  FACTIONS,
  type Means,
  magnitude,
  type Play,
  project,
  pullOn,
  type Random,
  type RoundResult,
  scaled,
  sumOf,
  type Vector,
} from '@guncircle/shared';

/** The most that a table's bot misreads each axis by: enough for an attentive person to win more often than not. */
const READING_NOISE = 7;
/** What a unit of currency is worth in a later round, in squared distance. */
const CURRENCY_WORTH = 1;
/** What a bot expects of rivals that it has not yet seen play. */
const USUAL_RIVALS: Rivals = { answer: 0.6, scatter: 4 };
/** That expectation weighs as much as one round, whose Stub has about this squared length. */
const USUAL_STUB = 36;

/** Its own hand, the public history and a guess at the headline's lean: never the round's secret. */
export interface BotKnowledge extends Means {
  reading: Vector;
  history: readonly RoundResult[];
}

/** A model of the mean of the rivals' pushes. */
interface Rivals {
  /** The share of a Stub that it pushes back. */
  answer: number;
  /** Its mean squared distance from that. */
  scatter: number;
}

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function readHeadline(lean: Vector, random: Random, noise: number = READING_NOISE): Vector {
  const slip = (): number => between(random, -noise, noise);
  return sumOf(lean, [slip(), slip(), slip()]);
}

/** A least-squares fit to the rounds so far. */
function studyRivals({ faction, history }: BotKnowledge): Rivals {
  const rivals = FACTIONS.filter((other) => other !== faction);
  const rounds = history.map(({ stub, outcomes }) => ({
    stub,
    push: scaled(sumOf(...rivals.map((rival) => outcomes[rival].push)), 1 / rivals.length),
  }));
  const answered = rounds.reduce((sum, { stub, push }) => sum - dot(stub, push), USUAL_RIVALS.answer * USUAL_STUB);
  const answer = answered / rounds.reduce((sum, { stub }) => sum + dot(stub, stub), USUAL_STUB);
  const misses = rounds.map(({ stub, push }) => magnitude(sumOf(push, scaled(stub, answer))) ** 2);
  return { answer, scatter: misses.reduce((sum, miss) => sum + miss, USUAL_RIVALS.scatter) / (rounds.length + 1) };
}

/** Every play that a seat may make. */
export function playsOpenTo(content: CrucibleContent, { hand, currency }: Means): Play[] {
  const cards: Card[] = hand.flatMap((id) => cardCalled(content, id) ?? []);
  const stacks: { items: string[]; cost: number }[] = [{ items: [], cost: 0 }];
  for (const card of cards) {
    if (card.type !== 'item') continue;
    const withRoom = stacks.filter(
      ({ items, cost }) => items.length < content.crucible.maxItems && cost + card.cost <= currency,
    );
    stacks.push(...withRoom.map(({ items, cost }) => ({ items: [...items, card.id], cost: cost + card.cost })));
  }
  return cards.flatMap(({ id, type }) => (type === 'meme' ? stacks.map(({ items }) => ({ meme: id, items })) : []));
}

/** The play with the least expected squared distance, counting what its Items would have been worth later. */
export function choosePlay(content: CrucibleContent, knowledge: BotKnowledge): Play {
  const { crucible: rules } = content;
  const { reading, history, hand } = knowledge;
  const { answer, scatter } = studyRivals(knowledge);
  const expectedPush = scaled(reading, -answer);
  const worth = history.length + 1 < rules.rounds ? CURRENCY_WORTH : 0;
  // Each play looks its cards up, which is quicker among the few in hand.
  const held = { ...content, cards: content.cards.filter(({ id }) => hand.includes(id)) };

  function regret(play: Play): number {
    const { push, defense, cost } = project(held, play);
    const miss = sumOf(reading, push, pullOn(rules, expectedPush, defense));
    const surprise = pullOn(rules, [Math.sqrt(scatter), 0, 0], defense);
    return dot(miss, miss) + dot(surprise, surprise) + worth * cost;
  }

  return playsOpenTo(held, knowledge)
    .map((play) => ({ play, regret: regret(play) }))
    .reduce((best, other) => (other.regret < best.regret ? other : best)).play;
}
