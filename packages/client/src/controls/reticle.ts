import type { Point } from '@guncircle/shared';
import { type Context2D, traceCircle } from '../arena/paint.ts';

/** In world units. An upright phone still has room for it at the sides. */
const DISTANCE = 220;
const RADIUS = 8;
/** Clear of the longest gun. */
const LINE_START = 80;

const along = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance,
});

/** Stands in for the mouse pointer while a stick aims. Gives its centre. `pixel` is a CSS pixel in world units. */
export function drawReticle(ctx: Context2D, self: Point, angle: number, pixel: number): Point {
  const centre = along(self, angle, DISTANCE);
  const from = along(self, angle, LINE_START);
  const to = along(self, angle, DISTANCE - 2 * RADIUS);
  ctx.lineWidth = Math.max(2, 1.5 * pixel);
  ctx.strokeStyle = 'rgb(255 255 255 / 18%)';
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.stroke();
  ctx.strokeStyle = 'rgb(255 255 255 / 60%)';
  traceCircle(ctx, centre.x, centre.y, RADIUS);
  ctx.stroke();
  return centre;
}
