import type { Outline, Point } from '@guncircle/shared';
import { COLOURS, type Context2D, fillAndRim, type Side, strokePath, traceCircle, tracePolygon } from './paint.ts';
import { spritesOf } from './sprites.ts';

/** How far any outline reaches beyond the circle. */
const REACH = 15;

/** Adds to the path one repeat of a style, which lies along +x. `share` is its angle: a turn, divided by the count. */
type Tracer = (ctx: Context2D, radius: number, share: number) => void;

function tracePoints(ctx: Context2D, points: [out: number, angle: number][]): void {
  for (const [index, [out, angle]] of points.entries())
    ctx[index === 0 ? 'moveTo' : 'lineTo'](Math.cos(angle) * out, Math.sin(angle) * out);
  ctx.closePath();
}

const STYLES: Record<Exclude<Outline['style'], 'corners' | 'rings'>, Tracer> = {
  plates(ctx, radius, share) {
    const half = Math.min(share * 0.36, 0.95);
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, radius + 8, -half, half);
    ctx.closePath();
  },
  fins: (ctx, radius, share) =>
    tracePoints(ctx, [
      [radius - 2, 0.3],
      [radius + 13, -0.3],
      [radius - 2, 0.3 - Math.min(share, 1.1)],
    ]),
  studs(ctx, radius, share) {
    const size = Math.min(6.5, 5.5 * share);
    ctx.moveTo(radius + 5 + size, 0);
    ctx.arc(radius + 5, 0, size, 0, 2 * Math.PI);
  },
  spikes: (ctx, radius) =>
    tracePoints(ctx, [
      [radius - 2, -0.26],
      [radius + 14, 0],
      [radius - 2, 0.26],
    ]),
  teeth(ctx, radius, share) {
    const half = Math.min(10, 6.5 * share);
    ctx.rect(radius - 5, -half, 14, 2 * half);
  },
};

function paint(ctx: Context2D, { style, count }: Outline, radius: number, side: Side): void {
  const share = (2 * Math.PI) / count;
  if (style === 'rings') {
    for (let ring = 1; ring <= count; ring++) {
      traceCircle(ctx, 0, 0, radius + (ring * 10) / count);
      strokePath(ctx, COLOURS[side], Math.min(3, 5 / count));
    }
    return;
  }
  ctx.rotate(count % 2 === 1 ? -Math.PI / 2 : style === 'plates' || count === 2 ? 0 : share / 2);
  ctx.beginPath();
  if (style === 'corners')
    tracePolygon(
      ctx,
      0,
      0,
      Math.min(radius + 14, (radius + 3) / Math.cos(Math.PI / Math.max(3, count))),
      Math.max(3, count),
      0,
    );
  else {
    for (let repeat = 0; repeat < count; repeat++, ctx.rotate(share)) STYLES[style](ctx, radius, share);
  }
  fillAndRim(ctx, COLOURS[`${side}Rim`], COLOURS[side], 2);
}

/** Goes under the body, where no skin can hide it. `zoom` is canvas pixels to a unit. */
export function drawOutline(
  ctx: Context2D,
  { x, y, radius }: Point & { radius: number },
  outline: Outline,
  side: Side,
  zoom: number,
): void {
  const key = `outline ${outline.style} ${outline.count} ${side}`;
  spritesOf(ctx).draw(ctx, key, x, y, radius + REACH + 1, zoom, (sprite) => paint(sprite, outline, radius, side));
}
