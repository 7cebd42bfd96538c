import type { Frame } from '@guncircle/sdk';
import { contains, type Rect } from '@guncircle/shared';
import { COLOURS, type Context2D, fillAndRim, strokePath, traceCircle, tracePolygon } from '../arena/paint.ts';
import type { Landmark } from '../minimap/draw-minimap.ts';
import { prefersStillness } from '../ui/motion.ts';

/** Where the open objectives lead. */
export function goalsIn({ roster: { mission } }: Frame): (Landmark & { radius: number })[] {
  const objectives = mission?.status === 'playing' ? mission.objectives : [];
  return objectives.flatMap(({ at, optional }) =>
    at ? { ...at, colour: optional ? '#c3c7de' : '#ffd54a', symbol: optional ? '?' : '!' } : [],
  );
}

/** A ring round an area, and an arrowhead beside anything else. `pixel` is a CSS pixel in world units. */
export function drawGoals(ctx: Context2D, view: Rect, frame: Frame, pixel: number, now: number): void {
  for (const goal of goalsIn(frame)) {
    const { x, y, radius, colour } = goal;
    if (!contains(view, goal, radius + 80)) continue;
    if (radius > 0) {
      traceCircle(ctx, x, y, radius);
      strokePath(ctx, colour, Math.max(4, 2 * pixel), 18);
    } else {
      const bob = prefersStillness() ? 0 : 4 * Math.sin(now / 200);
      tracePolygon(ctx, x, y + 70 + bob, Math.max(12, 7 * pixel), 3, -Math.PI / 2);
      fillAndRim(ctx, colour, COLOURS.bar, 2);
    }
  }
}
