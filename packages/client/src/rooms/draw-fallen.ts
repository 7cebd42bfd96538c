import type { Frame } from '@guncircle/sdk';
import { PLAYER_RADIUS, REVIVE_DISTANCE } from '@guncircle/shared';
import { FONT, fillAndRim, type Pen, traceCircle } from '../arena/paint.ts';

const COLOUR = '#7ee8c6';
const ARM = 11;

/** A ring to stand in, which fills as the player is revived. `pixel` is the size of a CSS pixel in world units. */
export function drawFallen(pen: Pen, fallen: Frame['fallen'], pixel: number, now: number): void {
  for (const { x, y, name, progress } of fallen) {
    traceCircle(pen, x, y, REVIVE_DISTANCE);
    fillAndRim(pen, `rgb(126 232 198 / ${12 + 6 * Math.sin(now / 250)}%)`, 'rgb(126 232 198 / 45%)', 2);
    traceCircle(pen, x, y, PLAYER_RADIUS);
    fillAndRim(pen, '#2b2b48', COLOUR, 2);
    pen.fillStyle = COLOUR;
    pen.fillRect(x - ARM, y - 3, 2 * ARM, 6);
    pen.fillRect(x - 3, y - ARM, 6, 2 * ARM);
    pen.beginPath();
    pen.arc(x, y, REVIVE_DISTANCE, -Math.PI / 2, 2 * Math.PI * progress - Math.PI / 2);
    pen.lineWidth = 6;
    pen.stroke();
    pen.font = `700 ${Math.round(Math.max(15, 12 * pixel))}px ${FONT}`;
    pen.textAlign = 'center';
    pen.fillText(name, x, y - REVIVE_DISTANCE - 10);
  }
}
