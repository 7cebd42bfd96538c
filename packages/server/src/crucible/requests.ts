import { BOT_LEVELS, FACTIONS, OPTION_RANGES, type TableOptions, type TableRequest } from '@guncircle/shared';
import { z } from 'zod';

const within = ([least, most]: readonly [number, number]): z.ZodExactOptional<z.ZodInt> =>
  z.int().min(least).max(most).exactOptional();

export const tableOptions: z.ZodType<Partial<TableOptions>> = z.object({
  rounds: within(OPTION_RANGES.rounds),
  seconds: within(OPTION_RANGES.seconds),
  bots: z.enum(BOT_LEVELS).exactOptional(),
  draft: z.boolean().exactOptional(),
});

const faction = z.enum(FACTIONS);
const play = z.object({ meme: z.string(), items: z.array(z.string()), target: faction, raise: z.boolean() });
const when = { match: z.int(), round: z.int() };
const step = z.enum(['meme', 'items']);

export const tableRequest: z.ZodType<TableRequest> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), faction, deck: z.string() }),
  z.object({ type: z.literal('watch') }),
  z.object({ type: z.literal('configure'), options: tableOptions }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('pick'), pass: z.int(), card: z.string() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('stage'), ...when, step, play: play.nullable() }),
  z.object({ type: z.literal('play'), ...when, step, play }),
  z.object({ type: z.literal('ready'), ...when }),
]);
