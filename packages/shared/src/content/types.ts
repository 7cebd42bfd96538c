import type { CrucibleContent } from '../crucible/cards.ts';
import type { Item, Npc } from '../dialogue/characters.ts';
import type { Skin } from '../profiles/skins.ts';
import type { Ability } from './abilities.ts';
import type { Breed } from './breeds.ts';
import type { Blast, Gun } from './guns.ts';

/** What upgrade points buy, in the order of the number keys. */
export const STATS = ['health', 'regen', 'speed', 'damage', 'bulletSpeed', 'reload', 'recoilControl', 'crit'] as const;
export type Stat = (typeof STATS)[number];

/** What a branch can multiply. More is better for every one. */
export const TRAITS = [...STATS, 'magazine', 'range', 'accuracy', 'pickup'] as const;
export type Trait = (typeof TRAITS)[number];

export const OUTLINE_STYLES = ['corners', 'plates', 'fins', 'studs', 'spikes', 'teeth', 'rings'] as const;

/** A pattern round the edge of a player's circle. */
export interface Outline {
  style: (typeof OUTLINE_STYLES)[number];
  count: number;
}

export interface Branch {
  id: string;
  name: string;
  description: string;
  level: number;
  /** Null for a first choice. */
  parent: string | null;
  /** These compound along the path from the first choice. */
  multipliers: Partial<Record<Trait, number>>;
  /** Gun categories. */
  unlocks: string[];
  /** With null for either, it keeps its parent's. */
  ability: string | null;
  outline: Outline | null;
}

/** What a supply drop holds. It lasts for the life of whoever takes it. */
export interface Supply {
  id: string;
  name: string;
  /** Null for a boost. */
  gun: string | null;
  multipliers: Partial<Record<Stat, number>>;
}

/** The arena's numbers, which their schema explains. Times are in seconds, and an `every` of 0 is never. */
export interface ArenaRules {
  outposts: boolean;
  player: Record<'health' | 'speed' | 'regen' | 'regenDelay' | 'respawn' | 'shield' | 'medkit', number>;
  xp: Record<'firstLevel' | 'growth' | 'kill' | 'killPerLevel', number>;
  stats: Record<Stat, number>;
  orbs: Record<'density' | 'small' | 'medium' | 'large' | 'regrow' | 'pickup', number>;
  combo: Record<'seconds' | 'most', number>;
  waves: Record<'breather' | 'first' | 'growth' | 'toughening', number>;
  barrel: Blast & { hp: number; fuse: number; returnsAfter: number };
  supplyDrop: { every: number; warning: number; stays: number };
  boss: { every: number; stays: number; everyWaves: number };
}
/** A named mode: a built-in one with other rules. */
export interface Preset {
  id: string;
  name: string;
  blurb: string;
  /** The built-in mode's id. */
  base: string;
  /** Its usual limits, which a room may change. */
  limits: { minutes?: number | undefined; scoreLimit?: number | undefined };
  /** What no room may change. */
  fixed: { level?: number; zombies?: number; friendlyFire?: boolean };
  /** Everyone has these and no others. With none, each class has its own. */
  guns: string[];
  classes: boolean;
  /** The pack's numbers, with the mode's changes made. */
  arena: ArenaRules;
}

/** The public part of a content pack, which clients fetch from the server. */
export interface Content extends CrucibleContent {
  guns: Gun[];
  branches: Branch[];
  abilities: Ability[];
  supplies: Supply[];
  arena: ArenaRules;
  modes: Preset[];
  zombies: Breed[];
  skins: Skin[];
  npcs: Npc[];
  items: Item[];
}
