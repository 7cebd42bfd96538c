import type { Point } from '@guncircle/shared';
import { COLOURS, fillAndRim, type Pen, type Side, traceCircle, tracePolygon } from './paint.ts';
import { spritesOf } from './sprites.ts';

type Mark = Side | 'followed';

/** Each lies outside the body, where no skin can hide or imitate it. Zombies need none, being jagged. */
const MARKS: Record<Mark, (pen: Pen, radius: number) => void> = {
  self(pen, radius) {
    traceCircle(pen, 0, 0, radius + 4.5);
    fillAndRim(pen, COLOURS.bar, '#fff', 4);
  },

  ally(pen, radius) {
    const half = radius + 4;
    pen.beginPath();
    pen.rect(-half, -half, 2 * half, 2 * half);
    fillAndRim(pen, `${COLOURS.ally}22`, COLOURS.ally, 3);
  },

  enemy(pen, radius) {
    tracePolygon(pen, 0, 0, (radius + 3) * Math.SQRT2, 4, 0);
    fillAndRim(pen, COLOURS.warning, COLOURS.bar, 1.5);
  },

  followed(pen, radius) {
    const ring = radius + 20;
    pen.strokeStyle = '#fff';
    pen.lineWidth = 3;
    pen.setLineDash([(Math.PI * ring) / 12]);
    // Open at the top, for the health bar and the name.
    pen.beginPath();
    pen.arc(0, 0, ring, (-5 * Math.PI) / 24, (29 * Math.PI) / 24);
    pen.stroke();
  },
};

/** Goes under a body. `zoom` is canvas pixels to a unit. */
export function drawMark(pen: Pen, { x, y, radius }: Point & { radius: number }, mark: Mark, zoom: number): void {
  const reach = mark === 'followed' ? radius + 23 : mark === 'enemy' ? (radius + 5) * Math.SQRT2 : radius + 7;
  spritesOf(pen).draw(pen, `mark ${mark} ${radius}`, x, y, reach, zoom, (sprite) => MARKS[mark](sprite, radius));
}
