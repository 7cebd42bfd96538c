import { MODE_IDS } from '@guncircle/engine';
import { MAX_GUNS, SETTING_RANGES } from '@guncircle/shared';
import { id, label, ownId, range, words } from '@guncircle/shared/schemas';
import { z } from 'zod';

export const preset = z.strictObject({
  id: ownId,
  name: label,
  blurb: words(120).default('').describe("Its goal, in one line. By default, its base's."),
  base: z.enum(MODE_IDS).describe('The built-in mode that it is played as.'),
  minutes: range(...SETTING_RANGES.minutes)
    .optional()
    .describe('Its usual length, which a room may change.'),
  scoreLimit: range(...SETTING_RANGES.scoreLimit)
    .int()
    .optional()
    .describe('Its usual limit, which a room may change.'),
  level: range(...SETTING_RANGES.level)
    .int()
    .exactOptional()
    .describe('At which each life begins.'),
  zombies: range(...SETTING_RANGES.zombies)
    .int()
    .exactOptional()
    .describe('How many roam the map.'),
  friendlyFire: z.boolean().exactOptional().describe('Whether guns hurt allies.'),
  guns: z.array(id).max(MAX_GUNS).default([]).describe('Everyone has these guns and no others, whatever their class.'),
  classes: z.boolean().default(true).describe('Whether players can pick classes.'),
  arena: z.looseObject({}).default({}).describe('The numbers that differ from those in arena.json.'),
});
