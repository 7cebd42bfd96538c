import type { ShownZombie } from '@guncircle/sdk';
import { type Rules, zombieKindOf } from '@guncircle/shared';
import { fillAndRim, type Pen, traceCircle, tracePolygon } from './paint.ts';

const RIM = '#1f3318';

/** Jagged, with eyes and reaching arms: nothing like a player's smooth circle, even without colour. */
export function drawZombie(pen: Pen, zombie: ShownZombie, rules: Rules): void {
  const { color, spikes, radius } = zombieKindOf(rules, zombie);
  pen.save();
  pen.translate(zombie.x, zombie.y);
  pen.rotate(zombie.facing);
  pen.beginPath();
  const reach = radius * (zombie.chasing ? 1.45 : 1.15);
  for (const side of [-1, 1]) pen.rect(0, radius * (side * 0.58 - 0.16), reach, radius * 0.32);
  fillAndRim(pen, color, RIM, 2);
  tracePolygon(pen, 0, 0, radius * 1.15, spikes * 2, Math.PI, 0.26);
  fillAndRim(pen, color, RIM, 2.5);
  for (const side of [-1, 1]) {
    traceCircle(pen, radius * 0.35, side * radius * 0.32, radius * 0.18);
    fillAndRim(pen, zombie.chasing ? '#ff3b30' : '#f6f7d8', RIM, 1.5);
  }
  pen.restore();
}
