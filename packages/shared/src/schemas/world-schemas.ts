import { z } from 'zod';
import {
  type ArenaRules,
  type AttackKind,
  type Breed,
  MAX_ATTACKS,
  MAX_BODY_RADIUS,
  MAX_BULLETS_PER_SHOT,
  MAX_PHASES,
  PLAYER_RADIUS,
  STATS,
  type Stat,
  type Supply,
} from '../index.ts';
import { strikeFields } from './class-schemas.ts';
import { colour, id, label, ownId, range } from './fields.ts';
import { blast, blastFields, bullet, fuse } from './gun-schemas.ts';

const offspring = {
  zombie: id.describe('The id of their kind.'),
  count: range(1, 8).int().describe('How many.'),
};

const attackOfKind = <Kind extends AttackKind, Fields extends z.ZodRawShape>(
  kind: Kind,
  meaning: string,
  fields: Fields,
) =>
  z.strictObject({
    kind: z.literal(kind).describe(meaning),
    range: range(20, 1000).describe('It is used on prey that is this near.'),
    windUp: range(0.3, 5).describe('Seconds for which the zombie stands still first, and shows what is coming.'),
    cooldown: range(0.5, 120).describe('Seconds before it is used again.'),
    phase: range(0, MAX_PHASES)
      .int()
      .default(0)
      .describe('The first phase in which it is used. A zombie begins in phase 0.'),
    ...fields,
  });

const attack = z.discriminatedUnion('kind', [
  attackOfKind('spit', 'Fires a fan of bullets.', {
    count: range(1, MAX_BULLETS_PER_SHOT).int().default(1).describe('How many.'),
    arc: range(0, 360).default(0).describe('The width of the fan, in degrees.'),
    bullet,
  }),
  attackOfKind('slam', 'Strikes all round it.', { radius: blastFields.radius, ...strikeFields }),
  attackOfKind('charge', 'Runs in a straight line, and hits all in the way.', {
    distance: range(20, 1000).describe('World units.'),
    ...strikeFields,
  }),
  attackOfKind('barrage', 'Blasts fall on its prey and around them.', {
    count: range(1, 12).int().describe('How many.'),
    scatter: range(0, 600).describe('How far from the prey, in world units.'),
    fuse,
    blast,
  }),
  attackOfKind('summon', 'Calls up other zombies. It has at most twice as many alive.', offspring),
]);

const phase = z.strictObject({
  below: range(0.01, 0.99).describe('It begins when health falls to this share.'),
  speed: range(0.1, 3).default(1).describe("What the zombie's speed is multiplied by."),
  haste: range(0.1, 4).default(1).describe('What the rate of its attacks is multiplied by.'),
});

export const zombie: z.ZodType<Breed> = z.strictObject({
  id: ownId,
  name: label,
  weight: range(0, 1000).describe(
    "How often it spawns, beside the other kinds' weights. With 0 it comes only out of another.",
  ),
  hp: range(1, 100_000).describe('Health.'),
  speed: range(10, 600).describe('World units a second, when chasing.'),
  radius: range(12, MAX_BODY_RADIUS).describe('World units.'),
  damage: range(0.1, 1000).describe('Per bite.'),
  biteCooldown: range(0.1, 10).describe('Seconds between bites.'),
  notice: range(0, 1000).describe('How far away it sees a player.'),
  xp: range(0, 10_000).int().describe('XP for a kill.'),
  coins: range(0, 1000).int().describe('Coins for a kill, before a combo.'),
  color: colour.describe('Its colour, such as #7fb241.'),
  spikes: range(3, 24).int().describe('The points on its outline.'),
  boss: z
    .boolean()
    .default(false)
    .describe('A boss comes as an event, whatever its weight. Its rewards are shared by damage done.'),
  attacks: z.array(attack).max(MAX_ATTACKS).default([]).describe('What it does beside biting. It takes them in turn.'),
  phases: z.array(phase).max(MAX_PHASES).default([]).describe('Phase 1 and those after it.'),
  burst: z
    .strictObject({ ...blastFields, fuse })
    .nullable()
    .default(null)
    .describe('It explodes after it dies.'),
  split: z.strictObject(offspring).nullable().default(null).describe('Zombies that come out of it when it dies.'),
});

export const supply: z.ZodType<Supply> = z.strictObject({
  id: ownId,
  name: label,
  gun: id.nullable().default(null).describe("A gun's id. With none, it is a boost."),
  multipliers: z.partialRecord(z.enum(STATS), range(0.1, 5)).default({}).describe('What a boost does to each stat.'),
});

const period = (seconds: number, meaning: string): z.ZodDefault<z.ZodNumber> =>
  range(0, 3600).default(seconds).describe(meaning);

const GAINS: ArenaRules['stats'] = {
  health: 0.12,
  regen: 0.35,
  speed: 0.04,
  damage: 0.07,
  bulletSpeed: 0.08,
  reload: 0.07,
  recoilControl: 0.3,
  crit: 0.9,
};
const gains = Object.fromEntries(STATS.map((stat) => [stat, range(0, 1).default(GAINS[stat])]));

export const arenaRules: z.ZodType<ArenaRules> = z
  .strictObject({
    outposts: z.boolean().default(true).describe('Whether maps have outposts, and so characters outside missions.'),
    player: z
      .strictObject({
        health: range(1, 1000).int().default(100).describe('Before upgrades.'),
        speed: range(60, 600).default(260).describe('World units a second, before upgrades. Nothing passes 660.'),
        regen: range(0, 1).default(0.03).describe('The share of full health that is regained in a second.'),
        regenDelay: range(0, 60).default(3).describe('Seconds unharmed before that begins.'),
        respawn: range(0, 60).default(2).describe('Seconds from a death to the next life, at the least.'),
        shield: range(0, 10).default(3).describe('Seconds for which a new life cannot be hurt, unless it fires.'),
        medkit: range(0.01, 1).default(0.5).describe('The share of full health that one heals.'),
      })
      .prefault({})
      .describe('Every player.'),
    xp: z
      .strictObject({
        firstLevel: range(1, 10_000).int().default(50).describe('From level 1 to level 2.'),
        growth: range(0, 1000).int().default(10).describe('How much more each level takes than the one before.'),
        kill: range(0, 10_000).int().default(40).describe('For killing a player.'),
        killPerLevel: range(0, 1000).int().default(6).describe("More, for each of the victim's levels."),
      })
      .prefault({})
      .describe('What levels take, and what kills give.'),
    stats: z
      .strictObject(gains as Record<Stat, z.ZodDefault<z.ZodNumber>>)
      .prefault({})
      .describe('What one upgrade point adds to each stat, as a share of its base.'),
    orbs: z
      .strictObject({
        density: range(0, 4).default(1).describe('1 is an orb for each 55,000 square units, and 0 is none.'),
        small: range(1, 1000).int().default(3).describe('The XP of 80% of them.'),
        medium: range(1, 1000).int().default(8).describe('Of 17%.'),
        large: range(1, 1000).int().default(20).describe('Of 3%.'),
        regrow: range(5, 3600).default(30).describe('Seconds in which a bare arena fills again.'),
        pickup: range(PLAYER_RADIUS, 150).default(56).describe("From how far from a player's centre one is taken."),
      })
      .prefault({})
      .describe('The orbs that grow by themselves.'),
    combo: z
      .strictObject({
        seconds: range(0.5, 60).default(5).describe('It ends so long after its last kill.'),
        most: range(1, 20).int().default(5).describe('The most that it multiplies coins by.'),
      })
      .prefault({})
      .describe('Zombies killed in quick succession.'),
    waves: z
      .strictObject({
        breather: range(1, 120).default(10).describe('Seconds before each.'),
        first: range(1, 200)
          .int()
          .default(8)
          .describe('Zombies in the first, for one player. Each further one adds half.'),
        growth: range(0, 100).int().default(4).describe('How many more each has than the one before.'),
        toughening: range(0, 2)
          .default(0.12)
          .describe("What each adds to the zombies' health, as a share of their usual."),
      })
      .prefault({})
      .describe("A Horde's waves."),
    barrel: z
      .strictObject({
        hp: range(1, 1000).default(30).describe('Health.'),
        radius: blastFields.radius.default(170),
        damage: blastFields.damage.default(70),
        fuse: fuse.default(0.7),
        returnsAfter: range(5, 3600).default(60).describe('Seconds.'),
      })
      .prefault({})
      .describe('Explosive barrels.'),
    supplyDrop: z
      .strictObject({
        every: period(150, 'Seconds from one to the next, or 0 for none.'),
        warning: range(1, 120).default(15).describe('Seconds from the announcement to the landing.'),
        stays: range(5, 3600).default(60).describe('Seconds for which it waits to be taken.'),
      })
      .prefault({})
      .describe('Supply drops.'),
    boss: z
      .strictObject({
        every: period(200, 'Seconds from the end of one wandering boss to the next, or 0 for none.'),
        stays: period(180, 'Seconds after which it leaves, once nobody fights it.'),
        everyWaves: range(0, 100)
          .int()
          .default(5)
          .describe('Each wave of a Horde whose number this divides has one. 0 for none.'),
      })
      .prefault({})
      .describe('Bosses, which come in the order of zombies.json.'),
  })
  .describe("The arena's rules. What is left out has its default.");
