import type { Point, Skin } from '@guncircle/shared';
import { COLOURS, type Context2D, FONT, type Side } from '../arena/paint.ts';
import { spritesOf } from '../arena/sprites.ts';
import { FRAME_REACH, TAG_FRAMES } from './tag-frames.ts';

/** The usual size of the font. */
export const TAG_SIZE = 16;
/** From the top of the circle to the name's baseline. */
export const TAG_RISE = 24;
/** In multiples of the font's size, as is the next. */
const MAX_NAME_WIDTH = 12;
const MIDDLE_HEIGHT = 0.35;

export const tagFont = (size: number): string => `600 ${size}px ${FONT}`;

const nameWidth = (ctx: Context2D, name: string, size: number): number =>
  Math.min(ctx.measureText(name).width, MAX_NAME_WIDTH * size);

/** How far a tag may go from its middle. The context must have `tagFont(size)`. */
export const tagReach = (ctx: Context2D, name: string, size: number): Point => ({
  x: nameWidth(ctx, name, size) / 2 + (FRAME_REACH.x * size) / TAG_SIZE,
  y: (FRAME_REACH.y * size) / TAG_SIZE,
});

/** `zoom` is canvas pixels to a unit. */
export function drawTag(
  ctx: Context2D,
  name: string,
  x: number,
  baseline: number,
  size: number,
  skin: Skin,
  side: Side,
  zoom: number,
): void {
  const colour = skin.colour ?? COLOURS[side];
  const frame = skin.style in TAG_FRAMES ? TAG_FRAMES[skin.style as keyof typeof TAG_FRAMES] : undefined;
  const paint = (sprite: Context2D): void => {
    sprite.scale(size / TAG_SIZE, size / TAG_SIZE);
    sprite.font = tagFont(TAG_SIZE);
    sprite.textAlign = 'center';
    sprite.fillStyle = skin.accent;
    sprite.strokeStyle = skin.accent;
    frame?.(sprite, nameWidth(sprite, name, TAG_SIZE) / 2, skin.accent, colour);
    sprite.fillStyle = colour;
    sprite.fillText(name, 0, MIDDLE_HEIGHT * TAG_SIZE, MAX_NAME_WIDTH * TAG_SIZE);
  };
  const reach = (): Point => {
    ctx.font = tagFont(size);
    return frame ? tagReach(ctx, name, size) : { x: nameWidth(ctx, name, size) / 2 + size / 4, y: size };
  };
  const key = `tag ${skin.id} ${colour} ${size} ${name}`;
  spritesOf(ctx).draw(ctx, key, x, baseline - MIDDLE_HEIGHT * size, reach, zoom, paint);
}
