import type { ShownBullet } from '@guncircle/sdk';
import { type BulletType, bulletTypeOf, contains, length, type Rect, type Rules } from '@guncircle/shared';
import { colourBlind } from '../settings/preferences.ts';
import { COLOURS, type Context2D, fillCircle, strokePath, traceCircle, tracePolygon } from './paint.ts';
import { pictureOf, stampPicture } from './pictures.ts';

const TRAIL_CIRCLES = 4;
/** Trail circles are this much flight time apart. */
const TRAIL_SECONDS = 0.008;

const STREAK_SECONDS = 0.014;
/** `zoom` is canvas pixels to a world unit, and `pixel` is the size of a CSS pixel in world units. */
export function drawBullets(
  ctx: Context2D,
  view: Rect,
  bullets: ShownBullet[],
  rules: Rules,
  zoom: number,
  pixel: number,
): void {
  const marksHostile = colourBlind.peek();
  for (const bullet of bullets) {
    if (!contains(view, bullet, 80)) continue;
    const { x, y, vx, vy } = bullet;
    const type = bulletTypeOf(rules, bullet);
    const { bulletSize, bulletColor } = type;
    if (bullet.friendly && !bullet.own) {
      // Hollow and with no trail: there is nothing to dodge.
      fillCircle(ctx, x, y, bulletSize + 2, COLOURS.ally);
      fillCircle(ctx, x, y, bulletSize, COLOURS.ground);
      continue;
    }
    const flownSeconds = bullet.travelled / length(vx, vy);
    ctx.fillStyle = bulletColor;
    for (let circle = 1; circle <= TRAIL_CIRCLES && circle * TRAIL_SECONDS <= flownSeconds; circle++) {
      const left = 1 - circle / (TRAIL_CIRCLES + 1);
      ctx.globalAlpha = 0.45 * left;
      traceCircle(
        ctx,
        x - vx * circle * TRAIL_SECONDS,
        y - vy * circle * TRAIL_SECONDS,
        bulletSize * (0.4 + 0.6 * left),
      );
      ctx.fill();
    }
    // The glow is a faint larger circle, because shadowBlur costs frames.
    ctx.globalAlpha = 0.16;
    traceCircle(ctx, x, y, bulletSize * 2);
    ctx.fill();
    ctx.globalAlpha = 1;
    if (marksHostile && !bullet.own) {
      // A star, since orbs have the plain shapes.
      ctx.fillStyle = '#fff';
      tracePolygon(ctx, x, y, 2 * bulletSize + 6, 8, 0, 0.62);
      ctx.fill();
    }
    const picture = pictureOf('projectiles', rules.bulletSources[bullet.gun]);
    if (picture) stampPicture(ctx, picture, bullet, { height: 3 * bulletSize, angle: Math.atan2(vy, vx) }, zoom);
    else drawHead(ctx, bullet, type);
    if (!bullet.critical) continue;
    ctx.strokeStyle = COLOURS.critical;
    ctx.lineWidth = 2 * pixel;
    traceCircle(ctx, x, y, bulletSize + pixel);
    ctx.stroke();
  }
}

/** Its shape tells what it does: a dart homes, a star slows, a diamond bounces, a streak pierces and a ring explodes. */
function drawHead(ctx: Context2D, { x, y, vx, vy }: ShownBullet, type: BulletType): void {
  const { bulletSize: size, bulletColor, homing, slow, bounces, pierce, blast, burn } = type;
  ctx.fillStyle = bulletColor;
  if (homing > 0) tracePolygon(ctx, x, y, size * 1.7, 3, Math.atan2(vy, vx));
  else if (slow > 0) tracePolygon(ctx, x, y, size * 1.6, 12, 0, 0.5);
  else if (bounces > 0 && pierce === 0) tracePolygon(ctx, x, y, size * 1.45, 4, Math.atan2(vy, vx));
  else traceCircle(ctx, x, y, size);
  ctx.fill();
  if (burn) fillCircle(ctx, x, y, size / 2, '#ffe08a');
  if (pierce > 0 && !burn) {
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x - vx * STREAK_SECONDS, y - vy * STREAK_SECONDS);
    strokePath(ctx, bulletColor, Math.min(4, size));
  }
  if (!blast) return;
  traceCircle(ctx, x, y, size + 5);
  strokePath(ctx, bulletColor, 2);
}
