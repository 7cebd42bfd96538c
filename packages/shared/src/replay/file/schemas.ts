import { z } from 'zod';
import {
  AWARDS,
  ENDINGS,
  FACTIONS,
  FIGURES,
  MARKER_KINDS,
  MATCH_PHASES,
  MAX_ABILITIES,
  MAX_BRANCHES,
  MAX_BREEDS,
  MAX_GUNS,
  MAX_SKINS,
  MISSION_STATUSES,
  OBSTACLE_KINDS,
  SIDES,
  SWARM_PHASES,
} from '../../index.ts';
import {
  ability,
  animation,
  arenaRules,
  branch,
  card,
  colour,
  crucibleRules,
  effect,
  gun,
  skin,
  supply,
  zombie,
} from '../../schemas/index.ts';
import { BLOCK_STEPS, type Changes, type ReplayEnd, type ReplayHeader } from '../model.ts';

const MAX_SIZE = 20_000;
const MOST_PLAYERS = 200;

const text = z.string().max(1000);
const number = z.number();
const flag = z.boolean();
const count = z
  .int()
  .min(0)
  .max(2 ** 31);
const unit = z
  .number()
  .min(-2 * MAX_SIZE)
  .max(2 * MAX_SIZE);
const extent = z
  .number()
  .min(0)
  .max(4 * MAX_SIZE);
const point = { x: unit, y: unit };
const rect = { ...point, width: extent, height: extent };
const upTo = <Item extends z.ZodType>(most: number, item: Item): z.ZodArray<Item> => z.array(item).max(most);
const each = <const Name extends string, Value extends z.ZodType>(
  names: readonly Name[],
  value: Value,
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, value])) as Record<Name, Value>;

const obstacle = z.object({
  ...rect,
  ...each(['id', 'npc', 'team', 'direction'], count),
  kind: z.enum(OBSTACLE_KINDS),
  radius: extent,
  slant: z.object({ ...rect, angle: number }).nullable(),
  exit: z.object(point).nullable(),
});

const map = z
  .object({
    size: z.int().min(100).max(MAX_SIZE),
    obstacles: upTo(20_000, obstacle),
    npcSpawns: upTo(200, z.object({ ...point, npc: count })),
    name: text,
    palette: z.object(each(['ground', 'wall', 'cover', 'slow'], colour)).nullable(),
    places: upTo(200, z.object({ ...point, name: text })),
    nests: upTo(200, z.object(point)),
    isPeaceful: flag,
  })
  // Or filing and drawing them would take for ever.
  .refine(
    ({ size, obstacles }) => obstacles.reduce((area, { width, height }) => area + width * height, 0) < 50 * size * size,
  );

const npc = z.object({
  ...each(['id', 'name', 'role'], text),
  idle: animation,
  talk: animation.nullable(),
  door: z.object(each(['id', 'name'], text)).nullable(),
});

const arenaHeader = z.object({
  game: z.literal('arena'),
  recordedAt: z.number().min(0).max(1e14),
  mode: z.object(each(['id', 'name', 'unit'], text)),
  content: z.object({
    guns: upTo(MAX_GUNS, gun).min(1),
    branches: upTo(MAX_BRANCHES, branch),
    abilities: upTo(MAX_ABILITIES, ability).min(1),
    supplies: upTo(64, supply),
    arena: arenaRules,
    zombies: upTo(MAX_BREEDS, zombie).min(1),
    skins: upTo(MAX_SKINS, skin),
    npcs: upTo(64, npc),
  }),
  sprites: z.record(text, z.base64()),
  map,
  kinds: upTo(64, text),
  viewer: count.nullable(),
});

const faction = z.enum(FACTIONS);
const vector = z.tuple([unit, unit, unit]);
const bySeat = <Value extends z.ZodType>(value: Value): z.ZodObject<Record<(typeof FACTIONS)[number], Value>> =>
  z.object(each(FACTIONS, value));

const round = z.object({
  ...each(['number', 'stakes'], count),
  headline: text,
  halves: z.object(each(['who', 'does'], text)),
  ...each(['lean', 'stub'], vector),
  outcomes: bySeat(
    z.object({
      play: z.object({ meme: text, items: upTo(8, text), target: faction, raise: flag }),
      ...each(['push', 'pull', 'result'], vector),
      ...each(['defense', 'distance', 'place', 'points'], number),
      after: z.object({ currency: number, lasting: z.object({ push: vector, defense: number }), canRaise: flag }),
    }),
  ),
  acts: upTo(
    200,
    z.object({
      card: text.nullable(),
      effect,
      ...each(['by', 'on'], faction),
      shift: vector.exactOptional(),
      amount: number.exactOptional(),
      item: text.exactOptional(),
    }),
  ),
});

const crucibleHeader = z.object({
  game: z.literal('crucible'),
  recordedAt: arenaHeader.shape.recordedAt,
  content: z.object({
    crucible: crucibleRules,
    cards: upTo(500, card),
    powers: upTo(4, z.object({ faction, name: text, plan: text, effects: upTo(3, effect) })),
  }),
  seats: bySeat(z.object({ name: text, bot: flag })),
  rounds: upTo(20, round).min(1),
});

export const headerSchema: z.ZodType<ReplayHeader> = z.discriminatedUnion('game', [arenaHeader, crucibleHeader]);

const killer = z.object({ zombie: flag, id: count });
const changes = z.object({
  members: upTo(
    MOST_PLAYERS,
    z.object({ ...each(['id', 'team', 'outfit'], count), name: text, bot: flag }),
  ).exactOptional(),
  scoreboard: upTo(MOST_PLAYERS, z.object(each(['id', 'score', 'kills', 'deaths'], number))).exactOptional(),
  leaderboard: upTo(MOST_PLAYERS, z.object(each(['id', 'xp'], number))).exactOptional(),
  status: z
    .object({
      mode: text,
      sides: z.enum(SIDES),
      phase: z.enum(MATCH_PHASES),
      swarm: z.enum(SWARM_PHASES),
      ...each(['secondsLeft', 'scoreLimit', 'sidesLeft', 'wave', 'zombiesLeft'], count),
      ...each(['isScored', 'isOvertime', 'isPaused', 'respawns', 'friendlyFire'], flag),
      ...each(['scores', 'perks'], upTo(MOST_PLAYERS, number)),
    })
    .exactOptional(),
  markers: upTo(
    500,
    z.object({
      ...point,
      kind: z.enum(MARKER_KINDS),
      ...each(['id', 'team'], count),
      progress: number,
      radius: extent,
    }),
  ).exactOptional(),
  mission: z
    .object({
      ...each(['id', 'name'], text),
      status: z.enum(MISSION_STATUSES),
      objectives: upTo(
        64,
        z.object({
          ...each(['id', 'text'], text),
          ...each(['done', 'optional'], flag),
          ...each(['count', 'goal', 'endsAt'], number),
          at: z.object({ ...point, radius: extent }).nullable(),
        }),
      ),
      bag: upTo(400, z.object({ ...each(['id', 'name', 'description'], text), count: number })),
      doors: upTo(64, z.object({ name: text, isOpen: flag })),
      lives: number,
    })
    .nullable()
    .exactOptional(),
  events: upTo(
    MOST_PLAYERS,
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('death'), ...point, victim: count, killer: killer.nullable(), means: count }),
      z.object({ type: z.literal('boss'), breed: count, by: count }),
    ]),
  ).exactOptional(),
  sketches: upTo(
    MOST_PLAYERS,
    z.object({
      player: count,
      lines: upTo(200, z.tuple([unit, unit, unit, unit])),
      notes: upTo(200, z.object({ ...point, text })),
    }),
  ).exactOptional(),
  logs: upTo(2000, z.object({ player: count, text })).exactOptional(),
});

export const changesSchema: z.ZodType<(Changes | null)[]> = upTo(BLOCK_STEPS, changes.nullable());

export const endSchema: z.ZodType<ReplayEnd> = z.object({
  result: z
    .object({
      mode: text,
      sides: z.enum(SIDES),
      ending: z.enum(ENDINGS),
      ...each(['winner', 'seconds'], count),
      scores: upTo(MOST_PLAYERS, number),
      rows: upTo(
        5000,
        z.object({ ...each(['id', 'team', 'place'], count), ...each(FIGURES, number), name: text, bot: flag }),
      ),
      awards: upTo(16, z.object({ figure: z.enum(AWARDS), row: count })),
      mission: z
        .object({
          ...each(['name', 'ending', 'text'], text),
          reward: number,
          deeds: upTo(64, z.object({ text, by: text, seconds: number })),
        })
        .nullable(),
    })
    .nullable(),
});
