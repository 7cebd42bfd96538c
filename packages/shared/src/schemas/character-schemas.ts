import { z } from 'zod';
import { type Item, SPRITE_SIZE } from '../index.ts';
import { id, label, ownId, path, range, words } from './fields.ts';

export const MAX_SPRITE_SIDE = 1024;
const DEFAULT_SPRITE = 'sprites/marta.png';

export const item: z.ZodType<Item> = z.strictObject({
  id: id.describe('What give_item and take_item call it. No skin or card may share it, and it is not coins or medkit.'),
  name: label,
  description: words(200).default('').describe('What its owner is told of it.'),
});

export const animation = z.strictObject({
  frames: z
    .array(range(0, (MAX_SPRITE_SIDE * MAX_SPRITE_SIDE) / (SPRITE_SIZE * SPRITE_SIZE) - 1).int())
    .min(1)
    .max(256)
    .describe('Frames of the sprite, which count from 0 along each row in turn.'),
  fps: range(0.1, 60).default(4).describe('Frames a second.'),
});

/** What a character has, at an outpost or in a mission. */
export const characterFields = {
  id: ownId,
  name: label,
  role: words(60).default('').describe('A few words on what the character is good for.'),
  story: path.describe('An .ink or compiled .ink.json file, from the content folder.'),
  knot: path
    .nullable()
    .default(null)
    .describe(
      'The knot or knot.stitch where every conversation begins. With none, the story goes on where it was left, or in a mission from its top.',
    ),
  sprite: path.default(DEFAULT_SPRITE).describe('A PNG of whole 64 x 64 frames, from the content folder.'),
  idle: animation.default({ frames: [0], fps: 1 }).describe('Plays while the character is silent.'),
  talk: animation.nullable().default(null).describe('Plays while the character speaks. With none, it stays idle.'),
};
