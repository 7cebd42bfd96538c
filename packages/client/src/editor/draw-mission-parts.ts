import { type Context2D, FONT, fillAndRim, LEAST_TEXT, strokePath, traceCircle, tracePolygon } from '../arena/paint.ts';
import type { Item } from './items.ts';
import { frameOf } from './transforms.ts';

const GOLD = '#ffd54a';
/** From further off than so many units to a pixel, the ids would hide each other. */
const IDS_UNTIL = 6;

/** What a player never sees as it is drawn here, with the ids that a mission knows it by. `pixel` is a CSS pixel in world units. */
export function drawMissionParts(ctx: Context2D, items: readonly Item[], pixel: number): void {
  ctx.font = `700 ${LEAST_TEXT * pixel}px ${FONT}`;
  ctx.textAlign = 'center';
  for (const item of items) {
    const { x, y, height } = frameOf(item);
    const { kind, id = item.item, count = 1 } = item;
    if (kind === 'area') {
      traceCircle(ctx, x, y, height / 2);
      strokePath(ctx, GOLD, Math.max(4, pixel), 18);
    } else if (kind === 'pickup') {
      tracePolygon(ctx, x, y, 22, 8, -Math.PI / 2, 0.55);
      fillAndRim(ctx, '#fff3bf', '#e0a800', 2.5);
    } else if (kind === 'group') {
      tracePolygon(ctx, x, y, 28, 16, 0, 0.25);
      fillAndRim(ctx, '#7fb241', '#3f5c1c', 3);
    }
    if (!id || kind === 'npc' || pixel > IDS_UNTIL) continue;
    ctx.fillStyle = GOLD;
    ctx.fillText(kind === 'group' ? `${id} ×${count}` : id, x, y + (kind === 'area' ? 0 : 30) + LEAST_TEXT * pixel);
  }
}
