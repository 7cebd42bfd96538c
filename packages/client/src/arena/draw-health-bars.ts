import type { Point } from '@guncircle/shared';
import { COLOURS, type Context2D } from './paint.ts';
import type { PixelGrid } from './pixel-grid.ts';

const WIDTH = 52;
const HEIGHT = 6;
const GAP = 16;
const RIM = 1.5;

/** With no `maxHp`, `hp` is a percentage. A white square beside the bar says that an ability is ready. */
type Body = Point & { radius: number; hp: number; maxHp?: number; abilityReady?: boolean };

export function drawHealthBars(ctx: Context2D, pixels: PixelGrid, bodies: readonly Body[]): void {
  const [width, height, rim] = [pixels.size(WIDTH), pixels.size(HEIGHT), pixels.size(RIM)];
  for (const { x, y, radius, hp, maxHp = 100, abilityReady } of bodies) {
    // From the body's own pixel, so that the two move as one.
    const left = pixels.x(x) - pixels.size(WIDTH / 2);
    const top = pixels.y(y) - pixels.size(radius + GAP);
    ctx.fillStyle = COLOURS.bar;
    ctx.fillRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim);
    ctx.fillStyle = COLOURS.health;
    ctx.fillRect(left, top, pixels.size(WIDTH * Math.min(1, hp / maxHp)), height);
    if (!abilityReady) continue;
    ctx.fillStyle = '#fff';
    ctx.fillRect(left + width + 3 * rim, top, height, height);
  }
}
