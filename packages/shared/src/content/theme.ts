import type { ObstacleKind } from '../arena/terrain.ts';

export const THEME_COLOURS = [
  'page',
  'panel',
  'line',
  'text',
  'muted',
  'accent',
  'self',
  'enemy',
  'ground',
  'wall',
  'cover',
  'slow',
] as const;

/** The rest belong to outposts and doors, whose look tells whether they are open. */
export const PICTURED_OBSTACLES = [
  'wall',
  'window',
  'crate',
  'barrel',
  'cover',
  'slow',
  'hazard',
  'boost',
  'teleport',
] as const satisfies ObstacleKind[];

/** What a theme can give a sound to, beside shots. */
export const SOUND_NAMES = [
  'hit',
  'kill',
  'hurt',
  'death',
  'orb',
  'coin',
  'levelUp',
  'ability',
  'abilityReady',
  'charge',
  'blast',
  'warning',
  'supply',
  'count',
  'go',
  'point',
  'flag',
  'over',
  'boss',
  'swarmGathers',
  'zombiesCome',
] as const;

/** In a table by ids, the entry for whatever has none of its own. */
export const DEFAULT_ENTRY = 'default';

type ById = Record<string, string>;

/** How the game looks and sounds. What is left out is as built in. A page is given each file's address from the game's root. */
export interface Theme {
  title: string;
  /** Under the title in the menu. */
  tagline?: string | undefined;
  logo?: string | undefined;
  colours: Partial<Record<(typeof THEME_COLOURS)[number], string>>;
  pictures: {
    menu?: string | undefined;
    ground?: string | undefined;
    orb?: string | undefined;
    /** By class. */
    bodies: ById;
    guns: ById;
    zombies: ById;
    /** By the gun, the ability or the zombie that fires them. */
    projectiles: ById;
    obstacles: Partial<Record<(typeof PICTURED_OBSTACLES)[number], string>>;
  };
  sounds: Partial<Record<(typeof SOUND_NAMES)[number], string>>;
  /** As `projectiles`. */
  shots: ById;
  music: { menu?: string | undefined; arena?: string | undefined };
}

/** That of the first of these ids that has one, or else the default. */
export const entryFor = (table: Partial<ById>, ...ids: (string | undefined)[]): string | undefined =>
  table[ids.find((id) => id !== undefined && Object.hasOwn(table, id)) ?? DEFAULT_ENTRY];
