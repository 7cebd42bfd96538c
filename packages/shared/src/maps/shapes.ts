import type { Obstacle } from '../arena/terrain.ts';
import { degreesToSteps, FULL_TURN, wrapSteps } from '../math/angle.ts';
import { centreOf, clamp, length, type Rect } from '../math/geometry.ts';
import { boxAround, cornersOf, intoFrame, outOfFrame, type Slant } from '../math/slant.ts';
import type { ObstacleShape } from './map-document.ts';

type Bounds = Rect & Pick<Obstacle, 'radius' | 'slant'>;

const MAX_RADIUS = 64_000;
/** Beyond this, turning a rectangle would lose whole units. */
const FAR = 1e12;

export const stepsOf = (degrees: number): number => wrapSteps(Math.round(degreesToSteps(degrees % 360)));

/** In whole units, and cut off at the map's edges. Nothing is rounded away: the thinnest wall stays one unit thick. */
export function boundsOf(shape: ObstacleShape, size: number): Bounds {
  if (!('width' in shape)) return circleAt(shape.x, shape.y, Math.abs(shape.radius), size);
  const angle = stepsOf(shape.angle ?? 0) % (FULL_TURN / 2);
  if (angle === 0) return cutOff(shape, size);
  const near = (value: number): number => clamp(value, -FAR, FAR);
  const box = { x: near(shape.x), y: near(shape.y), width: near(shape.width), height: near(shape.height) };
  const whole = { ...centreOf(box), width: Math.abs(box.width), height: Math.abs(box.height), angle };
  if (angle === FULL_TURN / 4) return cutOff(boxAround(cornersOf(whole)), size);
  const slant = shortened(whole, size);
  const { x, y, width, height } = boxAround(cornersOf(slant));
  return { ...cutOff({ x: x - 0.5, y: y - 0.5, width: width + 1, height: height + 1 }, size), slant };
}

function cutOff(rect: Rect, size: number): Bounds {
  const [x, width] = span(rect.x, rect.width, size);
  const [y, height] = span(rect.y, rect.height, size);
  return { x, y, width, height, radius: 0, slant: null };
}

/** The part of it that is within a side's length of the map's middle, or else a scrap that far off. */
function shortened(slant: Slant, size: number): Slant {
  const middle = intoFrame(slant, size / 2, size / 2);
  const along = (centre: number, extent: number): [middle: number, length: number] => {
    const [from, to] = [-extent / 2, extent / 2].map((end) => clamp(end - centre, -size, size)) as [number, number];
    return [(from + to) / 2, Math.max(1, Math.round(to - from))];
  };
  const [[x, width], [y, height]] = [along(middle.x, slant.width), along(middle.y, slant.height)];
  const centre = outOfFrame({ ...slant, x: size / 2, y: size / 2 }, x, y);
  return { x: Math.round(centre.x) + 0, y: Math.round(centre.y) + 0, width, height, angle: slant.angle };
}

/** One that is larger than any map gives way to the largest that has the same edge, as seen from the map's middle. */
function circleAt(x: number, y: number, wanted: number, size: number): Bounds {
  const middle = size / 2;
  // In units of the longer side, so that no square overflows.
  const scale = Math.max(Math.abs(x - middle), Math.abs(y - middle), 1);
  const [awayX, awayY] = [(x - middle) / scale, (y - middle) / scale];
  const away = length(awayX, awayY);
  const radius = clamp(Math.round(wanted), 1, MAX_RADIUS);
  const gap = clamp(away * scale - Math.max(0, wanted - MAX_RADIUS), 0, radius + size);
  const corner = (along: number): number => Math.round(middle + (along / (away || 1)) * gap) - radius;
  return { x: corner(awayX), y: corner(awayY), width: 2 * radius, height: 2 * radius, radius, slant: null };
}

/** Along one axis. A negative extent was drawn backwards. What lies wholly outside gets the length 0, at the edge. */
function span(start: number, extent: number, size: number): [start: number, length: number] {
  const [from, to] = [Math.min(start, start + extent), Math.max(start, start + extent)];
  if (to <= 0 || from >= size) return [0, 0];
  const first = clamp(Math.round(from), 0, size - 1);
  return [first, clamp(Math.round(to), first + 1, size) - first];
}

/** From an obstacle's edge. It is 0 inside. */
export function distanceFrom({ x: left, y: top, width, height, radius, slant }: Bounds, x: number, y: number): number {
  if (slant) {
    const own = intoFrame(slant, x, y);
    return length(Math.max(0, Math.abs(own.x) - slant.width / 2), Math.max(0, Math.abs(own.y) - slant.height / 2));
  }
  if (radius > 0) return Math.max(0, length(x - left - radius, y - top - radius) - radius);
  return length(x - clamp(x, left, left + width), y - clamp(y, top, top + height));
}
