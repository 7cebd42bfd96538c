import { type ArenaMap, OBSTACLE_KINDS, type Obstacle, type Post } from '../arena/terrain.ts';
import type { Layout } from './bits.ts';
import { list, oneOf } from './layouts.ts';

/** Every obstacle's corner and size are multiples of this. */
export const MAP_GRAIN = 10;

/** The first packet on every connection. */
export interface Welcome {
  playerId: number;
  map: ArenaMap;
}

const obstacleLayout: Layout<Obstacle> = (wire, value) => {
  const measure = (units: number = 0, order: number): number => wire.uint(units / MAP_GRAIN, order) * MAP_GRAIN;
  return {
    id: value?.id ?? 0,
    kind: oneOf(wire, value?.kind, OBSTACLE_KINDS),
    npc: wire.uint(value?.npc),
    x: measure(value?.x, 9),
    y: measure(value?.y, 9),
    width: measure(value?.width, 4),
    height: measure(value?.height, 4),
  };
};

const postLayout: Layout<Post> = (wire, value) => ({
  npc: wire.uint(value?.npc),
  x: wire.bits(value?.x, 15),
  y: wire.bits(value?.y, 15),
});

export const welcomeLayout: Layout<Welcome> = (wire, value) => ({
  playerId: wire.uint(value?.playerId),
  map: {
    size: wire.bits(value?.map.size, 15),
    obstacles: list(wire, value?.map.obstacles, obstacleLayout).map((obstacle, id) => ({ ...obstacle, id })),
    posts: list(wire, value?.map.posts, postLayout),
  },
});
