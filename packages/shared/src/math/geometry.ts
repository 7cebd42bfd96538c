import { atan2 } from './angle.ts';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

/** `dx` and `dy` are a direction of length 1. */
export interface Ray extends Point {
  dx: number;
  dy: number;
}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Unlike Math.hypot, this is fast and gives the same bits in every engine. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

export const angleTo = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

export const pointAlong = (ray: Ray, along: number): Point => ({
  x: ray.x + ray.dx * along,
  y: ray.y + ray.dy * along,
});

/** How far along a ray a point lies. */
export const distanceAhead = (ray: Ray, point: Point): number =>
  (point.x - ray.x) * ray.dx + (point.y - ray.y) * ray.dy;

/** How far to the right of a ray a point lies. */
export const distanceAside = (ray: Ray, point: Point): number =>
  (point.y - ray.y) * ray.dx - (point.x - ray.x) * ray.dy;

export const centreOf = (rect: Rect): Point => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });

/** `contains` for hot loops. V8 is slow to read a point in a function that has seen many kinds of point. */
export const containsXY = (rect: Rect, x: number, y: number, margin: number = 0): boolean =>
  x >= rect.x - margin &&
  x <= rect.x + rect.width + margin &&
  y >= rect.y - margin &&
  y <= rect.y + rect.height + margin;

/** `containsXY` for whole numbers. It has one branch and not four, which counts where the answer is hard to guess. */
export const containsWhole = (
  { x: left, y: top, width, height }: Rect,
  x: number,
  y: number,
  margin: number = 0,
): boolean =>
  ((x - left + margin) | (left + width + margin - x) | (y - top + margin) | (top + height + margin - y)) >= 0;

export const contains = (rect: Rect, point: Point, margin: number = 0): boolean =>
  containsXY(rect, point.x, point.y, margin);

export const overlaps = (a: Rect, b: Rect, gap: number = 0): boolean =>
  a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap;

/** Where the stretch of a ray between `from` and `to` first touches a padded rectangle, or Infinity. */
export function rayEntersRect(ray: Ray, from: number, to: number, rect: Rect, padding: number = 0): number {
  const left = rect.x - padding - ray.x;
  const top = rect.y - padding - ray.y;
  const right = left + rect.width + 2 * padding;
  const bottom = top + rect.height + 2 * padding;
  let enters = from;
  let leaves = to;
  if (ray.dx !== 0) {
    enters = Math.max(enters, (ray.dx > 0 ? left : right) / ray.dx);
    leaves = Math.min(leaves, (ray.dx > 0 ? right : left) / ray.dx);
  } else if (left > 0 || right < 0) return Infinity;
  if (ray.dy !== 0) {
    enters = Math.max(enters, (ray.dy > 0 ? top : bottom) / ray.dy);
    leaves = Math.min(leaves, (ray.dy > 0 ? bottom : top) / ray.dy);
  } else if (top > 0 || bottom < 0) return Infinity;
  return enters <= leaves ? enters : Infinity;
}

/** Where the stretch of a ray between `from` and `to` first touches a circle, or Infinity. */
export function rayEntersCircle(ray: Ray, from: number, to: number, x: number, y: number, radius: number): number {
  const [awayX, awayY] = [ray.x - x, ray.y - y];
  const share = sweepCircle(
    awayX + ray.dx * from,
    awayY + ray.dy * from,
    awayX + ray.dx * to,
    awayY + ray.dy * to,
    radius,
  );
  return share === Infinity ? Infinity : lerp(from, to, share);
}

/**
 * A point moves from (x0, y0) to (x1, y1), both measured from a circle's centre. Gives the share of
 * the way at which it first touches the circle, or Infinity.
 */
export function sweepCircle(x0: number, y0: number, x1: number, y1: number, radius: number): number {
  const outside = x0 * x0 + y0 * y0 - radius * radius;
  if (outside <= 0) return 0;
  const dx = x1 - x0;
  const dy = y1 - y0;
  const closing = -(x0 * dx + y0 * dy);
  const speedSquared = dx * dx + dy * dy;
  const discriminant = closing * closing - speedSquared * outside;
  if (closing <= 0 || discriminant < 0) return Infinity;
  const share = (closing - Math.sqrt(discriminant)) / speedSquared;
  return share <= 1 ? share : Infinity;
}
