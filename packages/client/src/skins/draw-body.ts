import type { Point, Skin } from '@guncircle/shared';
import { COLOURS, type Context2D, fillCircle, type Side, traceCircle } from '../arena/paint.ts';
import { spritesOf } from '../arena/sprites.ts';
import { BODY_PATTERNS, PATTERN_RADIUS } from './body-patterns.ts';

const RIM_WIDTH = 3;
/** Round a skin with a colour of its own, the ring alone tells the side, so it is wider and brighter than a rim. */
const RING_WIDTH = 5;

/** `zoom` is canvas pixels to a unit. */
export function drawBody(
  ctx: Context2D,
  { x, y, radius }: Point & { radius: number },
  skin: Skin,
  side: Side,
  zoom: number,
): void {
  const inner = radius - (skin.colour ? RING_WIDTH : RIM_WIDTH);
  const sprites = spritesOf(ctx);
  const paintDiscs = (target: Context2D, centreX: number, centreY: number): void => {
    // Rims are larger shapes underneath, because a fill costs far less than a stroke without a graphics card.
    fillCircle(target, centreX, centreY, radius, skin.colour ? COLOURS[side] : COLOURS[`${side}Rim`]);
    fillCircle(target, centreX, centreY, inner, skin.colour ?? COLOURS[side]);
  };
  // A picture moves by whole pixels, which shows on the one body that stays in the middle of the screen.
  if (side === 'self') paintDiscs(ctx, x, y);
  if (side === 'self' && skin.style === 'plain') return;
  sprites.draw(ctx, `body ${skin.id} ${side} ${radius}`, x, y, radius + 1, zoom, (sprite) => {
    if (side !== 'self') paintDiscs(sprite, 0, 0);
    sprite.scale(inner / PATTERN_RADIUS, inner / PATTERN_RADIUS);
    if (skin.style !== 'plain') paintPattern(sprite, skin, skin.colour ?? COLOURS[side]);
  });
}

function paintPattern(ctx: Context2D, skin: Skin, colour: string): void {
  ctx.save();
  traceCircle(ctx, 0, 0, PATTERN_RADIUS);
  ctx.clip();
  ctx.fillStyle = skin.accent;
  ctx.strokeStyle = skin.accent;
  // A page older than the server's content draws a style that it lacks as plain.
  BODY_PATTERNS[skin.style as keyof typeof BODY_PATTERNS]?.(ctx, skin.accent, colour);
  ctx.restore();
  if (!skin.colour) return;
  // A dark line parts the pattern from the ring.
  ctx.strokeStyle = COLOURS.bar;
  ctx.lineWidth = 1.4;
  traceCircle(ctx, 0, 0, PATTERN_RADIUS - 0.2);
  ctx.stroke();
}
