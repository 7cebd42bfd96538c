import type { Item, Npc } from '../dialogue/characters.ts';
import type { MapDocument } from '../maps/map-document.ts';

/** The mode in which missions are played. No list of modes has it, since it goes with a choice of mission. */
export const MISSION = 'mission';
export const MAX_MISSION_DOORS = 24;
export const MAX_ANSWER_LENGTH = 80;

export type StoryValue = string | number | boolean;
/** A value, or how one is drawn for each run. */
export type SharedVariable = StoryValue | { from: number; to: number } | { oneOf: StoryValue[] };

/** With none of `reach`, `hold`, `clear` and `survive`, only a story's tag does it. */
export interface MissionObjective {
  id: string;
  text: string;
  /** It opens when these are done. Until then no client hears of it. */
  after: string[];
  optional: boolean;
  /** No client hears of it until it is done. */
  hidden: boolean;
  reach?: string | undefined;
  hold?: string | undefined;
  /** How many of the item to hold. */
  count: number;
  clear?: string | undefined;
  /** In seconds. */
  survive?: number | undefined;
  /** A group that comes again whenever it has been killed, while this is open. */
  against?: string | undefined;
  /** The id of the area, character, group or item that the arrow points to. */
  arrow?: string | false | undefined;
}

interface MissionDoor {
  id: string;
  name: string;
  /** It opens when the party holds this item, when the objectives `after` are done, or when a story says so. */
  key?: string | undefined;
  after: string[];
}

interface MissionEnding {
  id: string;
  name: string;
  text: string;
  /** Unless a story has picked one, a win takes the first ending whose objectives are done. */
  after: string[];
  /** A story that picks this one ends the mission there and then. */
  lost: boolean;
}

/** All that the engine needs to run one. It is never sent. */
export interface Mission extends MissionListing {
  map: MapDocument;
  level: number;
  /** How many times the whole party may be down at once. 0 is any number. */
  lives: number;
  items: Item[];
  doors: MissionDoor[];
  variables: Record<string, SharedVariable>;
  objectives: MissionObjective[];
  endings: MissionEnding[];
}

/** What anyone may know of a mission. */
export interface MissionListing {
  id: string;
  name: string;
  blurb: string;
  minutes: number;
  guns: boolean;
  /** Coins for each player, for a win. */
  reward: number;
  /** A map's characters are counted among these. */
  npcs: Npc[];
}
