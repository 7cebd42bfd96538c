import { MAX_ABILITIES, MAX_BRANCHES, MAX_BREEDS, MAX_GUNS, MAX_NPCS, MAX_SKINS } from '@guncircle/shared';
import {
  ability,
  arenaRules,
  branch,
  card,
  characterFields,
  crucibleRules,
  faction,
  gun,
  headlinePart,
  id,
  item,
  label,
  range,
  skin,
  starterDeck,
  supply,
  zombie,
} from '@guncircle/shared/schemas';
import { z } from 'zod';
import { MAX_COUNT } from '../dialogue/tags.ts';
import { mission } from './mission-schemas.ts';
import { preset } from './preset-schema.ts';
import { theme } from './theme-schema.ts';

const goods = z.strictObject({
  item: id.describe('coins, an item, a skin or a card. Never a medkit.'),
  count: range(1, MAX_COUNT).int().default(1).describe('How many.'),
});

const door = z.strictObject({
  id: id.describe('What unlock_door calls it. Unique among doors.'),
  name: label,
  key: id.nullable().default(null).describe('An item that opens it. A story can always open it.'),
  loot: z.array(goods).max(16).describe('What the chest behind it gives each player, once.'),
});

const npc = z.strictObject({
  ...characterFields,
  door: door.nullable().default(null).describe("A locked room beside the character's outpost."),
});

/**
 * The JSON files of a pack: NAME.json holds `{ "NAME": [...] }`. An entry here is read, overlaid, checked and given a
 * JSON Schema. None reaches a client unless `publicPart` names it.
 */
export const TABLES = {
  guns: z.array(gun).min(1).max(MAX_GUNS).describe('The guns. Every player starts with the first.'),
  branches: z.array(branch).max(MAX_BRANCHES).describe('The tree of classes.'),
  abilities: z
    .array(ability)
    .min(1)
    .max(MAX_ABILITIES)
    .describe('The abilities. A player with no class has the first.'),
  zombies: z.array(zombie).min(1).max(MAX_BREEDS).describe('The kinds of zombie.'),
  supplies: z.array(supply).max(64).describe('What a supply drop can hold.'),
  skins: z.array(skin).max(MAX_SKINS).describe('What players can wear.'),
  items: z.array(item).max(255).describe('Keepsakes, which last and give no help in a fight.'),
  npcs: z.array(npc).max(MAX_NPCS).describe('The characters.'),
  missions: z
    .array(mission)
    .max(64)
    .describe('Stories that a party plays through. A client is sent only what it has reached.'),
  modes: z.array(preset).max(32).describe('Named modes, each a preset of rules on a built-in one.'),
  cards: z.array(card).min(1).max(255).describe("The Crucible's Memes and Items."),
  factions: z.array(faction).max(4).describe("Each faction's power, and the cards that are its own."),
  decks: z.array(starterDeck).max(32).describe("The Crucible's starter decks, at least one for each faction."),
  headlines: z.array(headlinePart).max(1000).describe("Halves of the Crucible's headlines. No client is sent them."),
};

/** As `TABLES`, for the files that hold an object. */
export const OBJECTS = { crucible: crucibleRules, arena: arenaRules, theme };

export type TableName = keyof typeof TABLES;
export type Row<Name extends TableName> = z.output<(typeof TABLES)[Name]>[number];

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];
export type ObjectName = keyof typeof OBJECTS;
export const TABLE_FILES: string[] = [...TABLE_NAMES, ...Object.keys(OBJECTS), 'maps'].map((name) => `${name}.json`);
