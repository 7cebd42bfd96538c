import { distance, length, type Point, shortestTurn } from '@guncircle/shared';

/** The heading that puts the top of the world at the top of the map. */
export const NORTH = -Math.PI / 2;
const TURN_SECONDS = 0.16;

/**
 * Where a point of the world lies on the map, in pixels from its centre, with `heading` pointing up.
 * In both the world and the map y grows downwards, so a player who faces +x has +y on their right hand.
 */
export function toMap(point: Point, player: Point, heading: number, mapScale: number): Point {
  const dx = point.x - player.x;
  const dy = point.y - player.y;
  const ahead = dx * Math.cos(heading) + dy * Math.sin(heading);
  const right = dy * Math.cos(heading) - dx * Math.sin(heading);
  return { x: right * mapScale, y: -ahead * mapScale };
}

/** Keeps a point's direction from the centre, but no further out than `radius`. */
export function pinToRim(point: Point, radius: number): Point {
  const shrink = Math.min(1, radius / length(point.x, point.y));
  return { x: point.x * shrink, y: point.y * shrink };
}

/** Moves a point inwards, which keeps its direction, until it is `gap` from all that is `taken`. Null if it never is. */
export function clearOf(point: Point, taken: readonly Point[], gap: number): Point | null {
  for (let radius = length(point.x, point.y); radius >= 0; radius--) {
    const moved = radius > 0 ? pinToRim(point, radius) : { x: 0, y: 0 };
    if (taken.every((other) => distance(moved, other) >= gap)) return moved;
  }
  return null;
}

/** Eases a heading the short way round, at the same pace at any frame rate. */
export const turnTowards = (heading: number, wanted: number, seconds: number): number =>
  heading + shortestTurn(heading, wanted) * (1 - Math.exp(-seconds / TURN_SECONDS));
