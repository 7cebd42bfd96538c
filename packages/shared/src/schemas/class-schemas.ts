import { z } from 'zod';
import {
  type Ability,
  type AbilityKind,
  type Branch,
  MAX_BLAST_RADIUS,
  MAX_GUNS,
  MAX_LEVEL,
  OUTLINE_STYLES,
  TRAITS,
} from '../index.ts';
import { id, label, ownId, range, words } from './fields.ts';
import { blast, bullet, fuse } from './gun-schemas.ts';

export const branch: z.ZodType<Branch> = z.strictObject({
  id: ownId,
  name: label,
  description: words(120).describe('Shown when the class is offered.'),
  level: range(2, MAX_LEVEL).int().describe("The level at which it is offered, which is above its parent's."),
  parent: id.nullable().describe('The branch that leads to it, or null for a first choice.'),
  multipliers: z
    .partialRecord(z.enum(TRAITS), range(0.1, 5))
    .describe('More is better for every trait. They compound along the path from the first choice.'),
  unlocks: z.array(id).max(MAX_GUNS).describe('Gun categories.'),
  ability: id.nullable().default(null).describe("An ability's id. With none, it keeps its parent's."),
  outline: z
    .strictObject({
      style: z.enum(OUTLINE_STYLES).describe('The pattern.'),
      count: range(1, 12).int().describe('How often it repeats.'),
    })
    .nullable()
    .default(null)
    .describe("What marks the class, round the edge of the circle. With none, it keeps its parent's."),
});

const seconds = (most: number): z.ZodNumber => range(0.5, most).describe('How long it lasts.');
const units = (most: number, meaning: string): z.ZodNumber => range(20, most).describe(`${meaning}, in world units.`);
const hp = range(1, 5000).describe('The health of each.');

export const strikeFields = {
  damage: range(0, 1000).describe('To each that it hits.'),
  push: range(0, 600).default(0).describe('How far they are thrown, in world units.'),
};

const abilityOfKind = <Kind extends AbilityKind, Fields extends z.ZodRawShape>(
  kind: Kind,
  meaning: string,
  fields: Fields,
) =>
  z.strictObject({
    id: ownId,
    name: label,
    description: words(160).default('').describe('What it does, and what answers it.'),
    kind: z.literal(kind).describe(meaning),
    cooldown: range(1, 120).describe('Seconds from one use to the next.'),
    windUp: range(0, 3)
      .default(0)
      .describe('Seconds from the press to the effect. Others see it coming, and the gun holds its fire.'),
    ...fields,
  });

export const ability: z.ZodType<Ability> = z.discriminatedUnion('kind', [
  abilityOfKind('dash', 'Leaps the way that the player walks.', { distance: units(600, 'How far') }),
  abilityOfKind('ram', 'Charges along the aim, and hits all in the way.', {
    distance: units(800, 'How far'),
    ...strikeFields,
  }),
  abilityOfKind('shove', 'Throws away every enemy who is near.', {
    radius: units(MAX_BLAST_RADIUS, 'Its reach'),
    ...strikeFields,
  }),
  abilityOfKind('pull', 'Drags in the first enemy along the aim.', {
    range: units(800, 'Its reach'),
    width: units(200, 'The width of its lane'),
    damage: strikeFields.damage,
  }),
  abilityOfKind('cloak', 'Hides the player until they fire or are hurt.', {
    seconds: seconds(20),
    speed: range(0.5, 2).default(1).describe('What their speed is multiplied by meanwhile.'),
  }),
  abilityOfKind('scan', 'Shows whoever is in cover or cloaked, and buried mines.', {
    seconds: seconds(20),
    radius: units(1100, 'Its reach'),
  }),
  abilityOfKind('heal', 'A circle in which the player and their allies heal.', {
    seconds: seconds(30),
    radius: units(400, 'Its reach'),
    health: range(0.1, 200).describe('Health for each second.'),
  }),
  abilityOfKind('grenade', 'Rolls along the aim, bounces and explodes.', {
    range: units(1000, 'How far it rolls'),
    fuse,
    blast,
  }),
  abilityOfKind('mine', 'Is buried where the player stands.', {
    seconds: seconds(300),
    count: range(1, 8).int().describe('How many one player can have.'),
    trigger: units(200, 'How near an enemy sets it off'),
    fuse,
    blast,
  }),
  abilityOfKind('wall', "A row of posts that stop enemies' bullets.", {
    seconds: seconds(60),
    posts: range(1, 12).int().describe('How many.'),
    hp,
  }),
  abilityOfKind('turret', 'Shoots at the nearest enemy.', {
    seconds: seconds(120),
    hp,
    interval: range(0.1, 10).describe('Seconds between shots.'),
    bullet,
  }),
  abilityOfKind('drones', 'They follow the aim, and sting.', {
    seconds: seconds(120),
    count: range(1, 8).int().describe('How many.'),
    hp,
    range: units(700, 'How far along the aim they fly'),
    speed: range(50, 600).describe('World units a second.'),
    damage: range(0.1, 1000).describe('Of a sting. Each stings twice a second.'),
  }),
]);
