import type { Point } from '@guncircle/shared';
import { type Pen, traceCircle } from '../arena/paint.ts';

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
export function drawReticle(pen: Pen, self: Point, angle: number, pixel: number): Point {
  const centre = along(self, angle, DISTANCE);
  const from = along(self, angle, LINE_START);
  const to = along(self, angle, DISTANCE - 2 * RADIUS);
  pen.lineWidth = Math.max(2, 1.5 * pixel);
  pen.strokeStyle = 'rgb(255 255 255 / 18%)';
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
  pen.strokeStyle = 'rgb(255 255 255 / 60%)';
  traceCircle(pen, centre.x, centre.y, RADIUS);
  pen.stroke();
  return centre;
}
