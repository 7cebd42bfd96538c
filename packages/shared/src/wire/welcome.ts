import { type ArenaMap, type NpcSpawn, OBSTACLE_KINDS, type Obstacle, type Palette } from '../arena/terrain.ts';
import type { Point, Rect } from '../math/geometry.ts';
import type { Slant } from '../math/slant.ts';
import type { Layout, Wire } from './bits.ts';
import { int, list, oneOf, optional, text } from './layouts.ts';

/** A map whose obstacles all lie on a grid of this step, as generated ones do, takes fewer bytes. */
export const MAP_GRAIN = 10;

/**
 * How clients hear of a kind of entity. A `tracked` one is corrected in each snapshot, one in `flight` is sent once and
 * flown by the client, and a `still` one is sent when it appears or changes.
 */
export type Channel = 'tracked' | 'flight' | 'still';

/** The first packet on every connection. */
export interface Welcome {
  playerId: number;
  isPrivate: boolean;
  /** The ids of the kinds of entity on each channel. Snapshots give a kind by its index here. */
  kinds: Record<Channel, string[]>;
  map: ArenaMap;
}

const isOnGrid = ({ x, y, width, height, radius }: Obstacle): boolean =>
  [x, y, width, height, radius].every((units) => units >= 0 && units % MAP_GRAIN === 0);

/** Only a circle can begin outside the arena, at a negative position. */
function shapeLayout(wire: Wire, value?: Obstacle): Rect & { radius: number } {
  const x = int(wire, value?.x, 12);
  const y = int(wire, value?.y, 12);
  return {
    x,
    y,
    width: wire.uint(value?.width, 7),
    height: wire.uint(value?.height, 7),
    radius: wire.uint(value?.radius),
  };
}

function gridShapeLayout(wire: Wire, value?: Obstacle): ReturnType<typeof shapeLayout> {
  const measure = (units: number = 0, order: number): number => wire.uint(units / MAP_GRAIN, order) * MAP_GRAIN;
  return {
    x: measure(value?.x, 9),
    y: measure(value?.y, 9),
    width: measure(value?.width, 4),
    height: measure(value?.height, 4),
    radius: measure(value?.radius, 0),
  };
}

const positionLayout: Layout<Point> = (wire, value) => ({ x: wire.bits(value?.x, 15), y: wire.bits(value?.y, 15) });

const slantLayout: Layout<Slant> = (wire, value) => ({
  x: int(wire, value?.x, 12),
  y: int(wire, value?.y, 12),
  width: wire.uint(value?.width, 7),
  height: wire.uint(value?.height, 7),
  angle: wire.bits(value?.angle, 12),
});

const obstaclesLayout: Layout<Obstacle[]> = (wire, values) => {
  const shape = wire.flag(values?.every(isOnGrid)) ? gridShapeLayout : shapeLayout;
  const hasSlants = wire.flag(values?.some(({ slant }) => slant));
  let id = 0;
  return list(wire, values, (_, value) => {
    const kind = oneOf(wire, value?.kind, OBSTACLE_KINDS);
    const { x, y, width, height, radius } = shape(wire, value);
    return {
      id: id++,
      kind,
      npc: kind === 'door' || kind === 'vault' ? wire.uint(value?.npc) : 0,
      team: kind === 'door' ? wire.uint(value?.team) : 0,
      x,
      y,
      width,
      height,
      radius,
      slant: hasSlants ? optional(wire, value?.slant, slantLayout) : null,
      direction: kind === 'boost' ? wire.bits(value?.direction, 12) : 0,
      exit: kind === 'teleport' ? positionLayout(wire, value?.exit ?? undefined) : null,
    };
  });
};

const colourLayout: Layout<string> = (wire, value = '#0') =>
  `#${wire
    .bits(Number.parseInt(value.slice(1), 16), 24)
    .toString(16)
    .padStart(6, '0')}`;

const paletteLayout: Layout<Palette> = (wire, value) => ({
  ground: colourLayout(wire, value?.ground),
  wall: colourLayout(wire, value?.wall),
  cover: colourLayout(wire, value?.cover),
  slow: colourLayout(wire, value?.slow),
});

const npcSpawnLayout: Layout<NpcSpawn> = (wire, value) => ({
  npc: wire.uint(value?.npc),
  ...positionLayout(wire, value),
});

/** It is also a packet of its own, before the first snapshot of a world with another map. */
export const mapLayout: Layout<ArenaMap> = (wire, value) => ({
  size: wire.bits(value?.size, 15),
  obstacles: obstaclesLayout(wire, value?.obstacles),
  npcSpawns: list(wire, value?.npcSpawns, npcSpawnLayout),
  name: text(wire, value?.name),
  palette: optional(wire, value?.palette, paletteLayout),
  places: list(wire, value?.places, (_, place) => ({ name: text(wire, place?.name), ...positionLayout(wire, place) })),
  nests: list(wire, value?.nests, positionLayout),
  isPeaceful: wire.flag(value?.isPeaceful),
  ...(wire.flag(value && value.preset !== undefined) && { preset: text(wire, value?.preset) }),
});

export const welcomeLayout: Layout<Welcome> = (wire, value) => ({
  playerId: wire.uint(value?.playerId),
  isPrivate: wire.flag(value?.isPrivate),
  kinds: {
    tracked: list(wire, value?.kinds.tracked, text),
    flight: list(wire, value?.kinds.flight, text),
    still: list(wire, value?.kinds.still, text),
  },
  map: mapLayout(wire, value?.map),
});
