import type { Point } from '@guncircle/shared';
import { COLOURS, type Context2D, fillAndRim, traceCircle, tracePolygon } from './paint.ts';
import { spritesOf } from './sprites.ts';

type Mark = 'self' | 'ally' | 'enemy' | 'followed';

/** Each lies outside the body, where no skin can hide or imitate it. Zombies need none, being jagged. */
const MARKS: Record<Mark, (ctx: Context2D, radius: number) => void> = {
  self(ctx, radius) {
    traceCircle(ctx, 0, 0, radius + 4.5);
    fillAndRim(ctx, COLOURS.bar, '#fff', 4);
  },

  ally(ctx, radius) {
    const half = radius + 4;
    ctx.beginPath();
    ctx.rect(-half, -half, 2 * half, 2 * half);
    fillAndRim(ctx, `${COLOURS.ally}22`, COLOURS.ally, 3);
  },

  enemy(ctx, radius) {
    tracePolygon(ctx, 0, 0, (radius + 3) * Math.SQRT2, 4, 0);
    fillAndRim(ctx, COLOURS.warning, COLOURS.bar, 1.5);
  },

  followed(ctx, radius) {
    const ring = radius + 20;
    ctx.strokeStyle = '#fff';
    ctx.lineWidth = 3;
    ctx.setLineDash([(Math.PI * ring) / 12]);
    // Open at the top, for the health bar and the name.
    ctx.beginPath();
    ctx.arc(0, 0, ring, (-5 * Math.PI) / 24, (29 * Math.PI) / 24);
    ctx.stroke();
  },
};

/** Goes under a body. `zoom` is canvas pixels to a unit. */
export function drawMark(ctx: Context2D, { x, y, radius }: Point & { radius: number }, mark: Mark, zoom: number): void {
  const reach = mark === 'followed' ? radius + 23 : mark === 'enemy' ? (radius + 5) * Math.SQRT2 : radius + 7;
  spritesOf(ctx).draw(ctx, `mark ${mark} ${radius}`, x, y, reach, zoom, (sprite) => MARKS[mark](sprite, radius));
}
