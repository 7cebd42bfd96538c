import type { Item } from '../dialogue/characters.ts';
import type { Point } from '../math/geometry.ts';

export const MISSION_STATUSES = ['playing', 'won', 'lost'] as const;

export interface ObjectiveProgress {
  id: string;
  text: string;
  done: boolean;
  optional: boolean;
  /** Where the arrow points. An area has a radius. */
  at: (Point & { radius: number }) | null;
  /** So many items or zombies, out of a goal. Both are 0 where nothing is counted. */
  count: number;
  goal: number;
  /** The tick up to which the party must survive, or 0. */
  endsAt: number;
}

/** What the whole party knows of how a mission stands. */
export interface MissionProgress {
  id: string;
  name: string;
  status: (typeof MISSION_STATUSES)[number];
  /** Only those that have opened, in the order in which they did. */
  objectives: ObjectiveProgress[];
  bag: (Item & { count: number })[];
  /** By a door's `npc`, which is its index here. */
  doors: { name: string; isOpen: boolean }[];
  /** How many more times the whole party may be down, or 0 for any number. */
  lives: number;
}

/** A line in the party's notepad. */
export interface PartyNote {
  /** Who said it. */
  source: string;
  text: string;
}

/** How a run ended. */
export interface MissionReport {
  name: string;
  ending: string;
  text: string;
  reward: number;
  /** What was done, in order: by whom, if by one player, and how long after the start. */
  deeds: { text: string; by: string; seconds: number }[];
}
