import {
  between,
  covers,
  type Obstacle,
  type ObstacleKind,
  PLAYER_RADIUS,
  type Point,
  type Random,
  type Terrain,
} from '@guncircle/shared';

export const SPAWN_EDGE_GAP = 150;
export const SPAWN_COVER_GAP = 70;
/** Far enough to reach the lane round an outpost from any character in it. */
const NEARBY = 340;
/** Each of these is tried in turn, so that a map with little or no open ground still gives an answer soon. */
const SEARCHES = [
  { isNearby: true, gap: SPAWN_COVER_GAP, avoids: (kind: ObstacleKind) => kind !== 'slow' },
  { isNearby: false, gap: SPAWN_COVER_GAP, avoids: (kind: ObstacleKind) => kind !== 'slow' },
  { isNearby: false, gap: PLAYER_RADIUS, avoids: (kind: ObstacleKind) => kind !== 'slow' && kind !== 'cover' },
];
const TRIES = 500;

/** A random position clear of the arena's edges, of anything solid and of cover, as far as the map allows. */
export function randomOpenPoint(terrain: Terrain, random: Random, near?: Point): Point {
  const along = (centre: number | undefined): number => {
    const [low, high] = centre === undefined ? [0, Infinity] : [centre - NEARBY, centre + NEARBY];
    return Math.round(between(random, Math.max(low, SPAWN_EDGE_GAP), Math.min(high, terrain.size - SPAWN_EDGE_GAP)));
  };
  for (const { isNearby, gap, avoids } of SEARCHES) {
    const centre = isNearby ? near : undefined;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const point = { x: along(centre?.x), y: along(centre?.y) };
      const isInTheWay = (obstacle: Obstacle): boolean =>
        avoids(obstacle.kind) && covers(obstacle, point.x, point.y, gap);
      if (!terrain.grid.near(point.x, point.y, gap).some(isInTheWay)) return point;
    }
  }
  return { x: along(undefined), y: along(undefined) };
}
