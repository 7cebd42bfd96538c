import { z } from 'zod';
import { SKIN_STYLES, type Skin } from '../index.ts';
import { colour, label, ownId, range } from './fields.ts';

const skinIn = (slot: Skin['slot']) =>
  z.strictObject({
    id: ownId,
    name: label,
    slot: z.literal(slot).describe('Where it is worn. The first skin of each slot is the default, and must be free.'),
    price: range(0, 1_000_000)
      .int()
      .nullable()
      .describe('Everyone owns a skin that costs 0. One that costs null can only be given.'),
    currency: z.enum(['coins', 'pills']).default('coins').describe('What its price is in.'),
    style: z.enum(SKIN_STYLES[slot]).describe('The pattern.'),
    colour: colour.nullable().describe("Null is the side's colour: blue for oneself, red for an enemy."),
    accent: colour.describe("The pattern's colour."),
  });

export const skin: z.ZodType<Skin> = z.discriminatedUnion('slot', [skinIn('body'), skinIn('gun'), skinIn('tag')]);
