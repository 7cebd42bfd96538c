import { type Card, type CrucibleRules, FACTIONS, magnitude, type StarterDeck } from '@guncircle/shared';
import { z } from 'zod';
import type { HeadlinePart } from '../crucible/headlines.ts';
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
};

const meme = z.strictObject({
  ...cardFace,
  type: cardType('meme'),
  direction: bearing.describe(`${AXES} Of any length.`),
  impact: range(2, 8).describe('Vector Impact: the length of its push.'),
});

const item = z.strictObject({
  ...cardFace,
  type: cardType('item'),
  push: vector(4).default([0, 0, 0]).describe(AXES),
  cost: range(1, 3).int().describe("In the faction's currency."),
});

function withLowerCaseType(row: unknown): unknown {
  const type = (row as { type?: unknown } | null)?.type;
  return typeof type === 'string' ? { ...(row as object), type: type.toLowerCase() } : row;
}

export const card: z.ZodType<Card> = z.preprocess(withLowerCaseType, z.discriminatedUnion('type', [meme, item]));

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

export const headlinePart: z.ZodType<HeadlinePart> = z.strictObject({
  id: ownId,
  part: z.enum(['who', 'does']).describe('A headline is a "who", which is singular, and then a "does".'),
  text: words(80).min(1, 'must not be blank').describe('Its half of the headline.'),
  lean: bearing.describe(`${AXES} The two halves' leans add up.`),
});

const counts = (memes: number, items: number) =>
  z
    .strictObject({
      meme: range(1, MAX_PILE).int().default(memes).describe('Memes.'),
      item: range(0, MAX_PILE).int().default(items).describe('Items.'),
    })
    .prefault({});

export const crucibleRules: z.ZodType<CrucibleRules> = z
  .strictObject({
    rounds: range(1, 20).int().default(5).describe('Rounds in a match.'),
    debateSeconds: range(1, 600).default(30).describe('How long players have to play.'),
    boardSeconds: range(0, 600).default(6).describe("How long a round's result stays, after its animation."),
    lobbySeconds: range(0, 600).default(10).describe('How long a quick match waits for more people.'),
    points: z
      .array(range(0, 100))
      .min(FACTIONS.length)
      .max(FACTIONS.length)
      .default([3, 2, 1, 0])
      .describe('The points for each place, from first to fourth. Ties share.'),
    startingCurrency: range(0, 100).int().default(3).describe('What each seat has for Items in the first round.'),
    currencyPerRound: range(0, 100).int().default(2).describe('What each later round adds.'),
    maxItems: range(0, 5).int().default(3).describe('The most Items on one Meme.'),
    maxDefense: range(0, 100).int().default(80).describe('The most Coordinate Defense in all, in percent.'),
    rivalPull: range(-5, 5)
      .default(-1)
      .describe("What the mean of the rivals' pushes is multiplied by. Below 0, they drag the opposite way."),
    lean: z
      .tuple([range(0, 20), range(0, 20)])
      .default([3, 8])
      .describe("The least and the greatest length of a headline's lean."),
    draw: range(0, 10).default(2).describe('The most that the secret draw adds on each axis.'),
    hand: counts(5, 3).describe('The cards in a hand.'),
    deck: counts(12, 8).describe('The cards in a deck.'),
    maxCopies: range(1, MAX_PILE).int().default(2).describe('The most of one card in a deck.'),
  })
  .describe("The Crucible's numbers. One that is left out has its default.");
