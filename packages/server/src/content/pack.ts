import type { Content, MapDocument, Mission, Npc, Theme } from '@guncircle/shared';
import type { HeadlinePart } from '../crucible/headlines.ts';
import type { Languages } from '../languages/languages.ts';
import type { StoryOutline } from './story-outline.ts';

export interface CompiledStory {
  /** For messages. */
  file: string;
  /** Compiled Ink, for `parseInkJson`. */
  json: string;
}

/** A number of coins, of an item or of a skin. */
export interface Goods {
  item: string;
  count: number;
}

interface Door {
  id: string;
  name: string;
  /** The item that opens it for whoever holds one. A story can always open it. */
  key: string | null;
  /** What the chest behind it gives each profile, once. */
  loot: Goods[];
}

/** A character with the parts that no client is sent. */
export interface Character {
  npc: Npc;
  story: CompiledStory;
  /** Where every conversation begins. With none, the story goes on from where it was left. */
  knot: string | null;
  /** A PNG file. */
  sprite: Buffer;
  door: Door | null;
  outline: StoryOutline;
}

export interface PackMission {
  mission: Mission;
  /** In the order of `mission.npcs`. */
  characters: Character[];
}

export interface Pack {
  content: Content;
  /** In the order of `content.npcs`. */
  characters: Character[];
  /** By their ids. */
  maps: Map<string, MapDocument>;
  missions: Map<string, PackMission>;
  headlines: HeadlinePart[];
  theme: Theme;
  /** The theme's pictures and sounds, by the names in their addresses. */
  media: Map<string, Buffer>;
  languages: Languages;
  /** What is odd in it but harmless, a line each, for the log. */
  warnings: string[];
}

export const everyCharacter = (pack: Pack): Character[] =>
  [pack, ...pack.missions.values()].flatMap(({ characters }) => characters);
