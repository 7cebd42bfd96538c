import { type ArenaMap, type NpcSpawn, OBSTACLE_KINDS, type Obstacle } from '../arena/terrain.ts';
import type { Layout, Wire } from './bits.ts';
import { int, list, oneOf, text } from './layouts.ts';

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
function shapeLayout(wire: Wire, value?: Obstacle): Omit<Obstacle, 'id' | 'kind' | 'npc'> {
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

const obstaclesLayout: Layout<Obstacle[]> = (wire, values) => {
  const shape = wire.flag(values?.every(isOnGrid)) ? gridShapeLayout : shapeLayout;
  let id = 0;
  return list(wire, values, (_, value) => ({
    id: id++,
    kind: oneOf(wire, value?.kind, OBSTACLE_KINDS),
    npc: wire.uint(value?.npc),
    ...shape(wire, value),
  }));
};

const npcSpawnLayout: Layout<NpcSpawn> = (wire, value) => ({
  npc: wire.uint(value?.npc),
  x: wire.bits(value?.x, 15),
  y: wire.bits(value?.y, 15),
});

/** It is also a packet of its own, before the first snapshot of a world with another map. */
export const mapLayout: Layout<ArenaMap> = (wire, value) => ({
  size: wire.bits(value?.size, 15),
  obstacles: obstaclesLayout(wire, value?.obstacles),
  npcSpawns: list(wire, value?.npcSpawns, npcSpawnLayout),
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
