import { z } from 'zod';
import {
  AXIS_IDS,
  type Card,
  type CrucibleRules,
  type Effect,
  FACTIONS,
  hasEffect,
  magnitude,
  type StarterDeck,
} from '../index.ts';
import { id, label, ownId, range, words } from './fields.ts';

const AXES = '[x, y, z]: left to right, libertarian to authoritarian, elitist to populist.';
const MAX_PILE = 60;

const vector = (most: number) => z.tuple([range(-most, most), range(-most, most), range(-most, most)]);
const bearing = vector(10).refine((value) => magnitude(value) > 0, 'must not be [0, 0, 0], which points nowhere');

/** The loader lowers the case before it checks. An editor cannot, so its JSON Schema has a pattern instead. */
const cardType = <Type extends Card['type']>(type: Type): z.ZodLiteral<Type> =>
  z.literal(type).meta({
    description: 'meme or item, in any letter case.',
    const: undefined,
    pattern: `^${type.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`)}$`,
    examples: [type],
  });

const axis = z
  .enum(AXIS_IDS)
  .describe('x is left to right, y libertarian to authoritarian, and z elitist to populist.');
const percent = (least: number, most: number) => range(least, most).int();
const effectOf = <Kind extends Effect['kind'], Fields extends z.ZodRawShape>(
  kind: Kind,
  does: string,
  fields: Fields,
) => z.strictObject({ kind: z.literal(kind).describe(does), ...fields });

export const effect: z.ZodType<Effect> = z.discriminatedUnion('kind', [
  effectOf('amplify', 'Your Meme pushes harder, or below 0 softer.', { percent: percent(-100, 200) }),
  effectOf('flip', 'Your Meme pushes the other way on one axis.', { axis }),
  effectOf('copy', "Adds some of the target's Meme to your push.", { percent: percent(1, 200) }),
  effectOf('muffle', "Weakens the target's Meme.", { percent: percent(1, 100) }),
  effectOf('cancel', "The target's costliest Item does nothing.", {}),
  effectOf('damp', 'Takes some off your result on one axis.', { axis, percent: percent(1, 100) }),
  effectOf('wager', 'More points for first place, and fewer for third or fourth.', { points: range(1, 10).int() }),
  effectOf('tax', 'Takes currency from the target.', { amount: range(1, 10).int() }),
  effectOf('income', 'Gives currency.', { amount: range(1, 10).int() }),
  effectOf('interest', 'Adds a share of your unspent currency.', { percent: percent(1, 100) }),
  effectOf('draw', 'Your next hand has more Memes.', { count: range(1, 5).int() }),
  effectOf('linger', "Some of your Items' push and defence acts again next round.", { percent: percent(1, 100) }),
  effectOf('peek', "You see your rivals' Memes while you choose Items.", {}),
]);

const effects = z.array(effect).max(3).default([]).describe('What it does beyond a push and a defence.');

const cardFace = {
  id: id.describe('Names it in decks, in give_item and in saved data. No item or skin may share it.'),
  name: label,
  text: words(100).default('').describe('A line of flavour.'),
  defense: range(0, 80).int().default(0).describe('Coordinate Defense, in percent.'),
  price: range(0, 1000)
    .int()
    .nullable()
    .default(null)
    .describe('In Pills. Null for one that is not sold. Everyone owns the cards of the starter decks.'),
  effects,
  faction: z.enum(FACTIONS).optional().describe('Only this faction can play it.'),
};

const meme = z.strictObject({
  ...cardFace,
  type: cardType('meme'),
  direction: bearing.describe(`${AXES} Of any length.`),
  impact: range(2, 8).describe('Vector Impact: the length of its push.'),
});

const item = z
  .strictObject({
    ...cardFace,
    type: cardType('item'),
    push: vector(4).default([0, 0, 0]).describe(AXES),
    cost: range(1, 3).int().describe("In the faction's currency."),
  })
  .refine((card) => !hasEffect(card, 'peek'), {
    path: ['effects'],
    message: 'an Item comes too late to peek; give that to a Meme',
  });

function withLowerCaseType(row: unknown): unknown {
  const type = (row as { type?: unknown } | null)?.type;
  return typeof type === 'string' ? { ...(row as object), type: type.toLowerCase() } : row;
}

export const card: z.ZodType<Card> = z.preprocess(withLowerCaseType, z.discriminatedUnion('type', [meme, item]));

export const faction = z.strictObject({
  id: z.enum(FACTIONS),
  power: label.describe('The name of its power.'),
  plan: words(160).default('').describe('How to make the most of it.'),
  effects: effects.describe('Its power, which acts in every round.'),
  cards: z.array(card).max(32).default([]).describe('Those that only it can play.'),
});

export const starterDeck: z.ZodType<StarterDeck> = z.strictObject({
  id: ownId,
  name: label,
  faction: z.enum(FACTIONS).describe('Whose deck it is.'),
  description: words(120).default('').describe('How it plays.'),
  cards: z
    .array(id)
    .max(2 * MAX_PILE)
    .describe('Card ids, a card twice for two copies.'),
});

export const headlinePart = z.strictObject({
  id: ownId,
  part: z.enum(['who', 'does']).describe('A headline is a "who", which is singular, and then a "does".'),
  text: words(80).min(1, 'must not be blank').describe('Its half of the headline.'),
  lean: bearing.describe(`${AXES} The two halves' leans add up.`),
});

const count = (least: number) => range(least, MAX_PILE).int();

export const crucibleRules: z.ZodType<CrucibleRules> = z
  .strictObject({
    enabled: z.boolean().default(true).describe('With false, the game has no Crucible.'),
    rounds: range(1, 20).int().default(5).describe('Rounds in a match.'),
    debateSeconds: range(1, 600).default(25).describe('How long players have to pick a Meme.'),
    itemSeconds: range(1, 600).default(15).describe('How long they then have to add Items.'),
    boardSeconds: range(0, 600).default(12).describe("How long a round's result stays, after its animation."),
    lobbySeconds: range(0, 600).default(10).describe('How long a quick match waits for more people.'),
    points: z
      .array(range(0, 100))
      .min(FACTIONS.length)
      .max(FACTIONS.length)
      .default([3, 2, 1, 0])
      .describe('The points for each place, from first to fourth. Ties share.'),
    topStakes: range(1, 10)
      .int()
      .default(3)
      .describe('The points are multiplied by a number that climbs from 1 to this.'),
    raise: range(1, 10).int().default(1).describe('What a raise adds to that number.'),
    startingCurrency: range(0, 100).int().default(4).describe('What each seat has for Items in the first round.'),
    currencyPerRound: range(0, 100).int().default(1).describe('What each later round adds.'),
    maxItems: range(0, 5).int().default(3).describe('The most Items on one Meme.'),
    maxDefense: range(0, 100).int().default(80).describe('The most Coordinate Defense in all, in percent.'),
    rivalPull: range(-5, 5)
      .default(-1)
      .describe("What the mean of the rivals' pushes is multiplied by. Below 0, they drag the opposite way."),
    lean: z
      .tuple([range(0, 20), range(0, 20)])
      .default([3, 8])
      .describe("The least and the greatest length of a headline's lean."),
    strength: z
      .tuple([range(0, 5), range(0, 5)])
      .default([0.6, 1.4])
      .describe("Each match multiplies a phrase's lean on each axis by a secret number in this range."),
    mood: range(0, 10).default(4).describe("The most that a match's secret mood adds to every Stub, on each axis."),
    draw: range(0, 10).default(1).describe('The most that the secret draw adds on each axis.'),
    hand: z
      .strictObject({
        meme: count(1).default(5).describe('Memes.'),
        item: count(0).optional().describe('Items. By default 4, or as many as a deck has.'),
      })
      .prefault({})
      .describe('The cards in a hand.'),
    deck: z
      .strictObject({ meme: count(1).default(12).describe('Memes.'), item: count(0).default(8).describe('Items.') })
      .prefault({})
      .describe('The cards in a deck.'),
    maxCopies: range(1, MAX_PILE).int().default(2).describe('The most of one card in a deck.'),
  })
  .describe("The Crucible's numbers. One that is left out has its default.")
  .transform((rules) => ({
    ...rules,
    hand: { meme: rules.hand.meme, item: rules.hand.item ?? Math.min(4, rules.deck.item) },
  }));
