import type { Sketch } from '@guncircle/shared/replay';
import { type Context2D, FONT, strokePath } from '../arena/paint.ts';

const COLOUR = '#7df9ff';

/** What a bot has drawn. `pixel` is a CSS pixel in world units. */
export function drawSketch(ctx: Context2D, { lines, notes }: Sketch, pixel: number): void {
  ctx.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    ctx.moveTo(x1, y1);
    ctx.lineTo(x2, y2);
  }
  strokePath(ctx, COLOUR, 1.5 * pixel);
  ctx.font = `600 ${13 * pixel}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.fillStyle = COLOUR;
  for (const { x, y, text } of notes) ctx.fillText(text, x, y);
}
