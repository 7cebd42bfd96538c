import { z } from 'zod';
import { ROOM_CAPACITY } from '../arena/constants.ts';
import { TEAM_NAMES } from '../arena/modes.ts';
import { OBSTACLE_KINDS, type ObstacleKind } from '../arena/terrain.ts';
import { MAP_FORMAT, MAP_LIMITS } from '../maps/map-document.ts';
import { tContext } from '../words/index.ts';
import { missing, shown } from './schema-faults.ts';

/** Worded when it is broken, by which time the language is known. */
const rule = (words: (value: string) => string): { error(issue: { input?: unknown }): string } => ({
  error: ({ input }) => words(shown(input)),
});

function ranged(number: typeof z.number | typeof z.int, low: number, high: number): z.ZodNumber {
  const range = rule((value) =>
    tContext('fault, after a field’s name and a colon', 'must be from {low} to {high}, not {value}', {
      low: String(low),
      high: String(high),
      value,
    }),
  );
  return number(range).min(low, range).max(high, range);
}

const upTo = (most: number): ReturnType<typeof rule> =>
  rule((value) =>
    tContext(
      'fault, after a field’s name and a colon',
      'must be up to {most, plural, one {# character} other {# characters}}, not {value}',
      { most, value },
    ),
  );

const name = z.string().trim().max(MAP_LIMITS.name, upTo(MAP_LIMITS.name));
const npc = z.string().max(
  32,
  rule((value) =>
    tContext('fault, after a field’s name and a colon', 'must be the id of a character, not {value}', { value }),
  ),
);
const id = z.string().regex(
  /^[a-z0-9_-]{1,32}$/,
  rule((value) =>
    tContext(
      'fault, after a field’s name and a colon',
      'must be up to 32 lower-case letters, digits, _ or -, not {value}',
      { value },
    ),
  ),
);
const colour = z
  .string()
  .regex(
    /^#[0-9a-fA-F]{6}$/,
    rule((value) =>
      tContext('fault, after a field’s name and a colon', 'must be a colour such as {example}, not {value}', {
        example: '#ffcc00',
        value,
      }),
    ),
  )
  .toLowerCase();
const team = ranged(z.int, 1, TEAM_NAMES.length);
const point = { x: z.number(), y: z.number() };

/** The fields that only some kinds take. */
export const KINDS_WITH: Record<'npc' | 'id' | 'team' | 'direction' | 'to', ObstacleKind[]> = {
  npc: ['door', 'vault', 'fence'],
  id: ['door'],
  team: ['door'],
  direction: ['boost'],
  to: ['teleport'],
};

const obstacle = z
  .strictObject({
    kind: z.enum(OBSTACLE_KINDS),
    ...point,
    width: z.number().optional(),
    height: z.number().optional(),
    angle: z.number().optional().describe('Degrees clockwise, about the centre of a rectangle.'),
    radius: z.number().optional().describe('Makes it a circle, with its centre at x and y.'),
    npc: npc.optional().describe('The character who keeps a door or a vault.'),
    id: id.optional().describe('What a mission calls a door. Outside a mission, such a door is left out.'),
    team: team.optional().describe('The team that a door opens for.'),
    direction: z.number().optional().describe('Which way a boost throws, in degrees clockwise from the right.'),
    to: z.strictObject(point).optional().describe('Where a teleport leads.'),
  })
  .superRefine((shape, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message, input: shape });
    const { kind, radius } = shape;
    for (const field of ['width', 'height', 'angle'] as const) {
      if (radius !== undefined && shape[field] !== undefined)
        fault(field, tContext('fault, after a field’s name and a colon', 'is for a rectangle, and this has a radius'));
      if (radius === undefined && shape[field] === undefined && field !== 'angle')
        fault(field, tContext('fault, after a field’s name and a colon', 'is missing; or give a radius'));
    }
    for (const [field, kinds] of Object.entries(KINDS_WITH))
      if (field in shape && !kinds.includes(kind))
        fault(
          field,
          field === 'npc'
            ? tContext('fault, after a field’s name and a colon', 'is only for a door or a vault or a fence')
            : tContext('fault, after a field’s name and a colon', 'is only for a {kind}', { kind: kinds.join() }),
        );
    if (kind === 'teleport' && !shape.to) fault('to', missing());
    if (kind === 'vault' && !shape.npc) fault('npc', missing());
    if (kind === 'door' && [shape.npc, shape.team, shape.id].filter(Boolean).length !== 1)
      fault(
        'team',
        tContext('fault, after a field’s name and a colon', 'a door needs one of a team, an npc and an id'),
      );
  });

const marker = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('flag'), ...point, team: ranged(z.int, 1, 2) }),
  z.strictObject({ kind: z.literal('hill'), ...point, radius: z.number() }),
  z.strictObject({ kind: z.literal('place'), ...point, name }),
  z.strictObject({ kind: z.literal('npc'), ...point, id: npc }),
  z.strictObject({ kind: z.literal('area'), ...point, id, radius: z.number() }),
  z.strictObject({ kind: z.literal('pickup'), ...point, item: id }),
  z.strictObject({
    kind: z.literal('group'),
    ...point,
    id,
    zombie: id.optional().describe('The id of their kind. By default, the first in zombies.json.'),
    count: ranged(z.int, 1, MAP_LIMITS.group).optional().describe('For one player. By default, 1.'),
    after: id.optional().describe('The objective whose end brings them.'),
  }),
  z.strictObject({ kind: z.literal('drop'), ...point }),
  z.strictObject({ kind: z.literal('nest'), ...point }),
]);

export const mapSchema = z
  .strictObject({
    $schema: z.string().max(500, upTo(500)).optional(),
    format: z.literal(MAP_FORMAT).optional(),
    name: name.optional(),
    players: ranged(z.int, 1, ROOM_CAPACITY).optional().describe('How many it is made for.'),
    size: ranged(z.number, MAP_LIMITS.smallest, MAP_LIMITS.largest).describe(
      'The side of the square, in units. A player is 44 across.',
    ),
    palette: z.strictObject({ ground: colour, wall: colour, cover: colour, slow: colour }).partial().optional(),
    obstacles: z.array(obstacle).max(MAP_LIMITS.obstacles).optional(),
    spawns: z
      .array(z.strictObject({ ...point, team: team.optional() }))
      .max(MAP_LIMITS.spawns)
      .optional(),
    markers: z.array(marker).max(MAP_LIMITS.markers).optional(),
  })
  .describe('A GunCircle map.');
