import { modeIds } from '@guncircle/engine';
import type { Rules } from '@guncircle/shared';
import { BOT_SKILLS, MAX_LEVEL, MISSION, type Order, SETTING_RANGES } from '@guncircle/shared';
import { z } from 'zod';

function ranged(name: keyof typeof SETTING_RANGES): z.ZodNumber {
  const [low, high] = SETTING_RANGES[name];
  const error = `"${name}" must be a ${name === 'minutes' ? '' : 'whole '}number from ${low} to ${high}.`;
  return (name === 'minutes' ? z.number(error) : z.int(error)).min(low, error).max(high, error);
}

const BAD_MODE = '"mode" must be the id of a mode. GET /api/modes lists them.';

export const BAD_MISSION = '"mission" must be the id of a mission. GET /api/missions lists them.';

const BAD_MAP = '"map" must be the id of a map, or empty for a generated one.';

/** The same for a new room as in a lobby. */
export const matchSettings = z
  .strictObject({
    mode: z.string(BAD_MODE).max(32, BAD_MODE),
    map: z.string(BAD_MAP).max(32, BAD_MAP),
    mission: z.string(BAD_MISSION).max(32, BAD_MISSION),
    size: ranged('size'),
    minutes: ranged('minutes'),
    scoreLimit: ranged('scoreLimit'),
    teams: ranged('teams'),
    squad: ranged('squad'),
    bots: ranged('bots'),
    skill: z.enum(BOT_SKILLS, `"skill" must be one of: ${BOT_SKILLS.join(', ')}.`),
    zombies: ranged('zombies'),
    level: ranged('level'),
    friendlyFire: z.boolean('"friendlyFire" must be true or false.'),
  })
  .partial();

export const orderRequest: z.ZodType<Order> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('follow'), step: z.literal([1, -1]) }),
  z.strictObject({ type: z.literal('equip'), branch: z.int().min(0), level: z.int().min(1).max(MAX_LEVEL) }),
  z.strictObject({ type: z.literal('summon'), breed: z.int().min(0) }),
  z.strictObject({ type: z.literal('team'), team: z.int() }),
  z.strictObject({ type: z.literal('ready'), isReady: z.boolean() }),
  z.strictObject({ type: z.literal('vote'), mode: matchSettings.shape.mode.unwrap() }),
  z.strictObject({ type: z.literal('rematch') }),
  z.strictObject({ type: z.literal('remove'), player: z.int() }),
  z.strictObject({ type: z.literal('handOver'), player: z.int() }),
  z.strictObject({ type: z.literal('readmit'), id: z.string() }),
  z.strictObject({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.strictObject({ type: z.literal('export') }),
  z.strictObject({ type: z.literal('configure'), settings: matchSettings }),
  z.strictObject({ type: z.literal('move'), player: z.int(), team: z.int() }),
  z.strictObject({ type: z.literal(['shuffle', 'balance', 'start', 'restart', 'pause', 'resume', 'end']) }),
]);

/** Whether the mode that an order names, if it names one, is there. */
export function namesKnownMode(order: Order, rules: Rules): boolean {
  if (order.type === 'vote') return modeIds(rules.modes).includes(order.mode);
  const mode = order.type === 'configure' && order.settings.mode;
  return typeof mode !== 'string' || [...modeIds(rules.modes), MISSION].includes(mode);
}
