import type { Point, Skin } from '@guncircle/shared';
import { COLOURS, type Context2D, type Side, strokePath, traceCircle } from '../arena/paint.ts';
import { type Picture, stampPicture } from '../arena/pictures.ts';
import { spritesOf } from '../arena/sprites.ts';
import { drawBody } from './draw-body.ts';

/** In radii of the body. A figure does not fill its square, so this looks as large as what can be hit. */
const PICTURE_SIDE = 2.4;
const RING_RADIUS = 1.2;

/** A theme's picture of a body, over the player's skin and inside a ring that tells its side. */
export function drawPicturedBody(
  ctx: Context2D,
  picture: Picture,
  body: Point & { radius: number; aimAngle: number },
  skin: Skin,
  side: Side,
  zoom: number,
): void {
  const { x, y, aimAngle } = body;
  const radius = body.radius * RING_RADIUS;
  const alpha = ctx.globalAlpha;
  // Faint, or its pattern would swallow the picture.
  ctx.globalAlpha = alpha * 0.35;
  drawBody(ctx, { x, y, radius }, skin, side, zoom);
  ctx.globalAlpha = alpha;
  spritesOf(ctx).draw(ctx, `ring ${side} ${radius}`, x, y, radius + 2, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius);
    strokePath(sprite, COLOURS[side], 3);
  });
  stampPicture(ctx, picture, body, { width: PICTURE_SIDE * body.radius, angle: aimAngle }, zoom);
}
