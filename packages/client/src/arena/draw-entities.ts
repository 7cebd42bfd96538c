import type { ShownEntity } from '@guncircle/sdk';
import { fillAndRim, type Pen, traceCircle } from './paint.ts';

type Painter = (pen: Pen, entity: ShownEntity) => void;

/** By the id of the kind. Players, zombies, bullets, orbs and crates are drawn by files of their own. */
const PAINTERS: Record<string, Painter> = {
  unknown(pen, { x, y }) {
    traceCircle(pen, x, y, 12);
    fillAndRim(pen, '#2b2b48', '#a9adc7', 2);
  },
};

export function drawEntities(pen: Pen, entities: ShownEntity[]): void {
  for (const entity of entities) (PAINTERS[entity.kind] ?? PAINTERS.unknown)?.(pen, entity);
}
