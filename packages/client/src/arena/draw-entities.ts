import type { ShownEntity } from '@guncircle/sdk';
import { type Context2D, fillAndRim, traceCircle } from './paint.ts';

type Painter = (ctx: Context2D, entity: ShownEntity) => void;

/** By the id of the kind. Players, zombies, bullets, orbs and crates are drawn by files of their own. */
const PAINTERS: Record<string, Painter> = {
  unknown(ctx, { x, y }) {
    traceCircle(ctx, x, y, 12);
    fillAndRim(ctx, '#2b2b48', '#a9adc7', 2);
  },
};

export function drawEntities(ctx: Context2D, entities: ShownEntity[]): void {
  for (const entity of entities) (PAINTERS[entity.kind] ?? PAINTERS.unknown)?.(ctx, entity);
}
