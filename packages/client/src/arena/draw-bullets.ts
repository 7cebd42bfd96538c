import type { ShownBullet } from '@guncircle/sdk';
import { contains, gunOf, length, type Rect, type Rules } from '@guncircle/shared';
import { colourBlind } from '../settings/preferences.ts';
import { COLOURS, fillCircle, type Pen, traceCircle, tracePolygon } from './paint.ts';

const TRAIL_CIRCLES = 4;
/** Trail circles are this much flight time apart. */
const TRAIL_SECONDS = 0.008;

/** `pixel` is the size of a CSS pixel in world units. */
export function drawBullets(pen: Pen, view: Rect, bullets: ShownBullet[], rules: Rules, pixel: number): void {
  const marksHostile = colourBlind.peek();
  for (const bullet of bullets) {
    if (!contains(view, bullet, 80)) continue;
    const { x, y, vx, vy } = bullet;
    const { bulletSize, bulletColor } = gunOf(rules, bullet);
    if (bullet.friendly && !bullet.own) {
      // Hollow and with no trail: there is nothing to dodge.
      fillCircle(pen, x, y, bulletSize + 2, COLOURS.ally);
      fillCircle(pen, x, y, bulletSize, COLOURS.ground);
      continue;
    }
    const flownSeconds = bullet.travelled / length(vx, vy);
    pen.fillStyle = bulletColor;
    for (let circle = 1; circle <= TRAIL_CIRCLES && circle * TRAIL_SECONDS <= flownSeconds; circle++) {
      const left = 1 - circle / (TRAIL_CIRCLES + 1);
      pen.globalAlpha = 0.45 * left;
      traceCircle(
        pen,
        x - vx * circle * TRAIL_SECONDS,
        y - vy * circle * TRAIL_SECONDS,
        bulletSize * (0.4 + 0.6 * left),
      );
      pen.fill();
    }
    // The glow is a faint larger circle, because shadowBlur costs frames.
    pen.globalAlpha = 0.16;
    traceCircle(pen, x, y, bulletSize * 2);
    pen.fill();
    pen.globalAlpha = 1;
    if (marksHostile && !bullet.own) {
      // A star, since orbs have the plain shapes.
      pen.fillStyle = '#fff';
      tracePolygon(pen, x, y, 2 * bulletSize + 6, 8, 0, 0.62);
      pen.fill();
    }
    fillCircle(pen, x, y, bulletSize, bulletColor);
    if (!bullet.critical) continue;
    pen.strokeStyle = COLOURS.critical;
    pen.lineWidth = 2 * pixel;
    traceCircle(pen, x, y, bulletSize + pixel);
    pen.stroke();
  }
}
