import {
  MAP_FORMAT,
  type MapDocument,
  type MapMarker,
  OBSTACLE_KINDS,
  type ObstacleKind,
  type Point,
} from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';

export type Kind = ObstacleKind | MapMarker['kind'] | 'spawn';

/** An obstacle, a spawn or a marker. It is never changed: an edit makes another. */
export interface Item extends Point {
  kind: Kind;
  width?: number;
  height?: number;
  angle?: number;
  radius?: number;
  team?: number;
  npc?: string;
  direction?: number;
  to?: Point;
  id?: string;
  name?: string;
  item?: string;
  zombie?: string;
  count?: number;
  after?: string;
}

/** A map as the editor holds it. */
export interface Draft extends Omit<MapDocument, 'obstacles' | 'spawns' | 'markers'> {
  items: Item[];
}

export const EMPTY: Draft = { size: 2000, items: [] };

/** In the order of the tools. A click makes one of the size given: a rectangle's sides, or a circle's radius. */
export const KINDS: Record<Kind, { label: string; help: string; size?: [number, number] | [number] }> = {
  wall: { label: tContext('thing on a map', 'Wall'), help: t('Stops bodies and bullets.'), size: [200, 50] },
  window: {
    label: tContext('thing on a map', 'Window'),
    help: t('Stops bodies, and lets bullets through.'),
    size: [150, 20],
  },
  crate: {
    label: tContext('thing on a map', 'Crate'),
    help: t('Stops both until it is shot to pieces. It comes back.'),
    size: [50, 50],
  },
  barrel: { label: tContext('thing on a map', 'Barrel'), help: t('Explodes when it is shot.'), size: [22] },
  cover: { label: tContext('thing on a map', 'Cover'), help: t('Hides whoever stands in it.'), size: [200, 200] },
  slow: { label: tContext('thing on a map', 'Slow'), help: t('Slows whoever crosses it.'), size: [200, 200] },
  hazard: {
    label: tContext('thing on a map', 'Hazard'),
    help: t('Hurts the players who stand on it.'),
    size: [200, 200],
  },
  boost: {
    label: tContext('thing on a map', 'Boost'),
    help: t('Throws a player 400 units the way that it points.'),
    size: [40],
  },
  teleport: {
    label: tContext('thing on a map', 'Teleport'),
    help: t('Sends a player to its exit. Select it to drag the exit.'),
    size: [40],
  },
  door: {
    label: tContext('thing on a map', 'Door'),
    help: t('Opens for one team, with a character’s key, or as a mission says. Bullets pass.'),
    size: [150, 20],
  },
  spawn: {
    label: tContext('thing on a map', 'Spawn'),
    help: t('Where players begin. With none, they begin anywhere.'),
  },
  flag: { label: tContext('thing on a map', 'Flag'), help: t('Capture the Flag needs one for Sun and one for Moon.') },
  hill: {
    label: tContext('thing on a map', 'Hill'),
    help: t('King of the Hill needs one. With several, it moves between them.'),
    size: [200],
  },
  drop: { label: tContext('thing on a map', 'Drop'), help: t('Where supplies land.') },
  nest: { label: tContext('thing on a map', 'Nest'), help: t('Where zombies come from.') },
  place: { label: tContext('thing on a map', 'Place'), help: t('A name, painted on the ground.') },
  outpost: {
    label: tContext('thing on a map', 'Outpost'),
    help: t('Safe ground for a character. It is left out of timed matches.'),
    size: [300, 250],
  },
  npc: {
    label: tContext('thing on a map', 'Character'),
    help: t('Someone to talk to. Pick a mission under Play-test to place its own.'),
  },
  vault: {
    label: tContext('thing on a map', 'Vault'),
    help: t('A floor with a character’s chest. Fence it, and give it their door.'),
    size: [250, 250],
  },
  fence: {
    label: tContext('thing on a map', 'Fence'),
    help: t('Stops bodies, and lets bullets through.'),
    size: [200, 12],
  },
  area: {
    label: tContext('thing on a map', 'Area'),
    help: t('For a mission: ground that an objective can ask the party to reach.'),
    size: [100],
  },
  pickup: { label: tContext('thing on a map', 'Pick-up'), help: t('For a mission: an item that lies about.') },
  group: {
    label: tContext('thing on a map', 'Zombies'),
    help: t('For a mission: a group of zombies. Markers with one id are one group.'),
  },
};

export const isObstacle = (kind: string): boolean => OBSTACLE_KINDS.includes(kind as ObstacleKind);

const listOf = ({ kind }: Item): string => (kind === 'spawn' ? 'spawns' : isObstacle(kind) ? 'obstacles' : 'markers');

const itemsIn = ({ items }: Draft, list: unknown): Item[] => items.filter((item) => listOf(item) === list);

/** The item that a fault's path leads to, if any. */
export const itemAt = (draft: Draft, [list, index]: unknown[]): Item | undefined =>
  itemsIn(draft, list)[index as number];

export function toDraft({ format: _, obstacles = [], spawns = [], markers = [], ...rest }: MapDocument): Draft {
  const items = [...obstacles, ...spawns.map((spawn) => ({ kind: 'spawn', ...spawn })), ...markers];
  return { ...rest, items: items as Item[] };
}

export function toDocument(draft: Draft): MapDocument {
  const { items: _, ...rest } = draft;
  return {
    format: MAP_FORMAT,
    ...rest,
    obstacles: itemsIn(draft, 'obstacles'),
    spawns: itemsIn(draft, 'spawns').map(({ kind: _, ...spawn }) => spawn),
    markers: itemsIn(draft, 'markers'),
  } as MapDocument;
}

/** A field that is changed to `undefined` is taken out. */
export const changed = <T extends object>(thing: T, changes: { [Field in keyof T]?: T[Field] | undefined }): T =>
  Object.fromEntries(Object.entries({ ...thing, ...changes }).filter(([, value]) => value !== undefined)) as T;

/** As a file: an entry a line, so that people can read it and compare versions. */
export function toText(draft: Draft): string {
  const fields = Object.entries(toDocument(draft)).map(([name, value]) => {
    const isList = Array.isArray(value) && value.length > 0;
    const text = isList
      ? `[\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
    return `  "${name}": ${text}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
