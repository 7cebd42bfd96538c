import { MAX_LEVEL, MAX_MISSION_DOORS, MAX_NPCS, SETTING_RANGES } from '@guncircle/shared';
import { characterFields, id, item, label, ownId, path, range, words } from '@guncircle/shared/schemas';
import { z } from 'zod';
import { MAX_COUNT } from '../dialogue/tags.ts';

const sentence = (most: number): z.ZodString => words(most).min(1, 'must not be blank');
const after = z.array(id).max(64).default([]);
const CONDITIONS = ['reach', 'hold', 'clear', 'survive'] as const;

const objective = z
  .strictObject({
    id: id.describe('With no condition, the tag complete:ID does it.'),
    text: sentence(120).describe('What players are told to do.'),
    after: after.describe('It opens when these objectives are done. Until then nobody is told of it.'),
    optional: z.boolean().default(false).describe('The mission can be won without it.'),
    hidden: z.boolean().default(false).describe('Nobody is told of it until it is done.'),
    reach: id.optional().describe('An area of the map, which any player is to reach.'),
    hold: id.optional().describe('An item that the party is to hold.'),
    count: range(1, MAX_COUNT).int().default(1).describe('How many of that item.'),
    clear: id.optional().describe('A group of zombies of the map, which is to be killed.'),
    survive: range(1, 3600).optional().describe('Seconds. They begin again if the whole party is down.'),
    against: id
      .optional()
      .describe('A group that hunts the party while this is open, and comes again when it is killed.'),
    arrow: z
      .union([id, z.literal(false)], 'must be an id, or false')
      .optional()
      .describe(
        'The area, character, group or item that the arrow points to, or false. By default, whatever does the objective.',
      ),
  })
  .superRefine((written, context) => {
    const [first, second] = CONDITIONS.filter((field) => written[field] !== undefined);
    if (second)
      context.addIssue({
        code: 'custom',
        path: [second],
        input: written,
        message: `an objective takes one condition, and this has ${first}`,
      });
  });

const door = z.strictObject({
  id: id.describe('The id of a door of the map. unlock_door:ID opens it.'),
  name: label,
  key: id.optional().describe('It opens when the party holds this item.'),
  after: after.describe('It opens when these objectives are done.'),
});

const ending = z.strictObject({
  id: id.describe('The tag ending:ID picks it.'),
  name: sentence(60).describe('The headline of the results.'),
  text: words(600).default('').describe('What came of it all.'),
  after: after.describe('Unless a story has picked one, a win takes the first ending whose objectives are all done.'),
  lost: z.boolean().default(false).describe('A story that picks this one loses the mission there and then.'),
});

const value = z.union([words(200), z.number(), z.boolean()]);
const whole = range(-1e9, 1e9).int();
const variable = z.union(
  [
    value,
    z.strictObject({ from: whole, to: whole }).refine(({ from, to }) => from <= to, 'must go from the lower number'),
    z.strictObject({ oneOf: z.array(value).min(1).max(1000) }),
  ],
  'must be text, a number, true, false, { "from": 1, "to": 9 } or { "oneOf": [...] }',
);

export const mission = z.strictObject({
  id: ownId,
  name: sentence(40).describe('The name that players see.'),
  blurb: words(200).default('').describe('What it is about, for the menu.'),
  map: path.describe('A map file, from the content folder.'),
  minutes: range(...SETTING_RANGES.minutes)
    .default(0)
    .describe('It is lost when they run out. 0 is no limit.'),
  guns: z.boolean().default(true).describe('Whether players can fire.'),
  level: range(1, MAX_LEVEL).int().default(1).describe('At which players begin.'),
  lives: range(0, 100)
    .int()
    .default(0)
    .describe('It is lost when the whole party has been down so many times. 0 is never.'),
  reward: range(0, 1000).int().default(0).describe('Coins for each player, for a win.'),
  npcs: z.array(z.strictObject(characterFields)).max(MAX_NPCS).default([]).describe('Its own characters.'),
  items: z.array(item).max(64).default([]).describe('Its own items, which last for one run.'),
  doors: z.array(door).max(MAX_MISSION_DOORS).default([]).describe("What opens the map's doors, beside a story."),
  variables: z
    .record(z.string().regex(/^[\p{L}\p{N}_]{1,64}$/u, 'must be the name of an Ink variable'), variable)
    .default({})
    .describe(
      'The Ink variables that all its stories share, each with its first value or a way to draw one for each run.',
    ),
  objectives: z.array(objective).min(1).max(64).describe('It is won when all that are not optional are done.'),
  endings: z.array(ending).max(16).default([]).describe('How it can end.'),
});
