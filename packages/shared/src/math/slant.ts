import { cosSteps, sinSteps } from './angle.ts';
import type { Point, Ray, Rect } from './geometry.ts';

/** A rectangle that is turned about its centre, which `x` and `y` give. `angle` is in steps of a turn. */
export interface Slant extends Point {
  width: number;
  height: number;
  angle: number;
}

export const turned = (x: number, y: number, angle: number): Point => ({
  x: x * cosSteps(angle) - y * sinSteps(angle),
  y: x * sinSteps(angle) + y * cosSteps(angle),
});

/** A slant's own frame has it upright, with its centre at 0. */
export const intoFrame = (slant: Slant, x: number, y: number): Point => turned(x - slant.x, y - slant.y, -slant.angle);

export function outOfFrame(slant: Slant, x: number, y: number): Point {
  const offset = turned(x, y, slant.angle);
  return { x: slant.x + offset.x, y: slant.y + offset.y };
}

export function rayIntoFrame(slant: Slant, ray: Ray): Ray {
  const { x, y } = intoFrame(slant, ray.x, ray.y);
  const { x: dx, y: dy } = turned(ray.dx, ray.dy, -slant.angle);
  return { x, y, dx, dy };
}

/** The slant in its own frame. */
export const upright = ({ width, height }: Slant): Rect => ({ x: -width / 2, y: -height / 2, width, height });

/** Clockwise, from the top left. */
export function cornersOf(slant: Slant): Point[] {
  const [x, y] = [slant.width / 2, slant.height / 2];
  return [outOfFrame(slant, -x, -y), outOfFrame(slant, x, -y), outOfFrame(slant, x, y), outOfFrame(slant, -x, y)];
}

/** The smallest upright rectangle that holds these. */
export function boxAround(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
