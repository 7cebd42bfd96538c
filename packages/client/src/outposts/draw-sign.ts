import type { Point } from '@guncircle/shared';
import { type Context2D, FONT } from '../arena/paint.ts';
import { spritesOf } from '../arena/sprites.ts';

const MAX_WIDTH = 260;

/** A line of text on a dark plate, centred on `x` and `y`. */
export function drawSign(
  ctx: Context2D,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  zoom: number,
): void {
  if (size === 0 || !text) return;
  const font = `700 ${size}px ${FONT}`;
  const reach = (): Point => {
    ctx.font = font;
    return { x: Math.min(ctx.measureText(text).width, MAX_WIDTH) / 2 + size / 2, y: size * 0.72 };
  };
  spritesOf(ctx).draw(ctx, `sign ${size} ${colour} ${text}`, x, y, reach, zoom, (sprite) => {
    const half = reach();
    sprite.fillStyle = '#10101e';
    sprite.fillRect(-half.x, -half.y, 2 * half.x, 2 * half.y);
    sprite.font = font;
    sprite.textAlign = 'center';
    sprite.fillStyle = colour;
    sprite.fillText(text, 0, size * 0.35, MAX_WIDTH);
  });
}
