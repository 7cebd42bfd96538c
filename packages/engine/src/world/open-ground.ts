import {
  between,
  covers,
  Footing,
  type Obstacle,
  type ObstacleKind,
  PLAYER_RADIUS,
  type Point,
  pick,
  type Random,
  type Region,
  regionNear,
} from '@guncircle/shared';
import type { World } from './world.ts';

export const SPAWN_EDGE_GAP = 150;
export const SPAWN_COVER_GAP = 70;
/** Far enough to reach the lane round an outpost from any character in it. */
const NEARBY = 340;
const isRough = (kind: ObstacleKind): boolean => kind !== 'slow';
const isBarred = (kind: ObstacleKind): boolean => kind !== 'slow' && kind !== 'cover';
/** Each of these is tried in turn, so that a map with little open ground still gives an answer soon. */
const SEARCHES = [
  { isNearby: true, gap: SPAWN_COVER_GAP, avoids: isRough },
  { isNearby: true, gap: PLAYER_RADIUS, avoids: isBarred },
  { isNearby: false, gap: SPAWN_COVER_GAP, avoids: isRough },
  { isNearby: false, gap: PLAYER_RADIUS, avoids: isBarred },
];
const TRIES = 40;

/** Whether anyone can walk to a position and away from it. */
export const isCommonGround = ({ nav }: Pick<World, 'nav'>, point: Point): boolean =>
  nav.common.has(regionNear(nav, point) as Region);

/** A random position on common ground, clear of the edges, of anything solid and of cover, as far as the map allows. */
export function randomOpenPoint(world: Pick<World, 'terrain' | 'nav'>, random: Random, near?: Point): Point {
  const { terrain, nav } = world;
  const along = (centre: number | undefined): number => {
    const [low, high] = centre === undefined ? [0, Infinity] : [centre - NEARBY, centre + NEARBY];
    return Math.round(between(random, Math.max(low, SPAWN_EDGE_GAP), Math.min(high, terrain.size - SPAWN_EDGE_GAP)));
  };
  for (const { isNearby, gap, avoids } of SEARCHES) {
    const centre = isNearby ? near : undefined;
    for (let attempt = 0; attempt < TRIES && (near || !isNearby); attempt++) {
      const point = { x: along(centre?.x), y: along(centre?.y) };
      const isInTheWay = (obstacle: Obstacle): boolean =>
        avoids(obstacle.kind) && covers(obstacle, point.x, point.y, gap);
      if (!terrain.grid.near(point.x, point.y, gap).some(isInTheWay) && isCommonGround(world, point)) return point;
    }
  }
  const open = pick(
    random,
    [...nav.common].filter(({ footing }) => footing === Footing.open),
  );
  return open ? { x: open.x, y: open.y } : { x: along(undefined), y: along(undefined) };
}
