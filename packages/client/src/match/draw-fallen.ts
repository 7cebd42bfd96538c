import type { Frame } from '@guncircle/sdk';
import { PLAYER_RADIUS, REVIVE_DISTANCE } from '@guncircle/shared';
import { type Context2D, FONT, fillAndRim, traceCircle } from '../arena/paint.ts';

const COLOUR = '#7ee8c6';
const ARM = 11;

/** A ring to stand in, which fills as the player is revived. `pixel` is the size of a CSS pixel in world units. */
export function drawFallen(ctx: Context2D, fallen: Frame['fallen'], pixel: number, now: number): void {
  for (const { x, y, name, progress } of fallen) {
    traceCircle(ctx, x, y, REVIVE_DISTANCE);
    fillAndRim(ctx, `rgb(126 232 198 / ${12 + 6 * Math.sin(now / 250)}%)`, 'rgb(126 232 198 / 45%)', 2);
    traceCircle(ctx, x, y, PLAYER_RADIUS);
    fillAndRim(ctx, '#2b2b48', COLOUR, 2);
    ctx.fillStyle = COLOUR;
    ctx.fillRect(x - ARM, y - 3, 2 * ARM, 6);
    ctx.fillRect(x - 3, y - ARM, 6, 2 * ARM);
    ctx.beginPath();
    ctx.arc(x, y, REVIVE_DISTANCE, -Math.PI / 2, 2 * Math.PI * progress - Math.PI / 2);
    ctx.lineWidth = 6;
    ctx.stroke();
    ctx.font = `700 ${Math.round(Math.max(15, 12 * pixel))}px ${FONT}`;
    ctx.textAlign = 'center';
    ctx.fillText(name, x, y - REVIVE_DISTANCE - 10);
  }
}
