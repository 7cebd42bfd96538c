import type { CrucibleContent } from '../crucible/cards.ts';
import type { Item, Npc } from '../dialogue/characters.ts';
import type { Skin } from '../profiles/skins.ts';

export interface Gun {
  id: string;
  name: string;
  /** Branches unlock categories. The first gun's category is always unlocked. */
  category: string;
  /** Per pellet. */
  damage: number;
  /** Seconds between shots. */
  cooldown: number;
  magazine: number;
  /** Seconds. */
  reloadTime: number;
  pellets: number;
  /** The width of the cone, in degrees. */
  spread: number;
  /** World units from the barrel's tip. */
  range: number;
  /** World units a second. */
  bulletSpeed: number;
  /** A bullet's radius. */
  bulletSize: number;
  bulletColor: string;
  /** From 0 to 1. */
  critChance: number;
  /** Degrees that a shot turns the gun. */
  recoil: number;
  /** The backward speed that a shot gives the shooter, in world units a second. */
  kickback: number;
  /** From the player's centre to the tip. */
  barrelLength: number;
  barrelWidth: number;
}

/** What upgrade points buy, in the order of the number keys. */
export const STATS = ['health', 'regen', 'speed', 'damage', 'bulletSpeed', 'reload', 'recoilControl', 'crit'] as const;
export type Stat = (typeof STATS)[number];

/** What a branch can multiply. More is better for every one. */
export const TRAITS = [...STATS, 'magazine', 'range', 'accuracy', 'pickup'] as const;
export type Trait = (typeof TRAITS)[number];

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
}

export interface Breed {
  id: string;
  name: string;
  /** How often it spawns, beside the other kinds' weights. */
  weight: number;
  hp: number;
  /** World units a second, when chasing. */
  speed: number;
  radius: number;
  /** Per bite. */
  damage: number;
  /** Seconds between bites. */
  biteCooldown: number;
  /** How far away it sees a player. */
  notice: number;
  xp: number;
  coins: number;
  color: string;
  /** The points on its outline. */
  spikes: number;
}

/** The public part of a content pack, which clients fetch from the server. */
export interface Content extends CrucibleContent {
  guns: Gun[];
  branches: Branch[];
  zombies: Breed[];
  skins: Skin[];
  npcs: Npc[];
  items: Item[];
}
