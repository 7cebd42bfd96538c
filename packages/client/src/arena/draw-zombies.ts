import type { ShownZombie } from '@guncircle/sdk';
import { type Rules, type ZombieKind, zombieKindOf } from '@guncircle/shared';
import { fillAndRim, type Pen, traceCircle, tracePolygon } from './paint.ts';
import { Sprites } from './sprites.ts';

const RIM = '#1f3318';

const sprites = new Sprites();

/** `zoom` is canvas pixels to a world unit. */
export function drawZombie(pen: Pen, zombie: ShownZombie, rules: Rules, zoom: number): void {
  const kind = zombieKindOf(rules, zombie);
  pen.save();
  pen.translate(zombie.x, zombie.y);
  pen.rotate(zombie.facing);
  sprites.draw(pen, `${kind.id} ${zombie.chasing}`, 0, 0, kind.radius * 1.45 + 2, zoom, (sprite) =>
    paintZombie(sprite, kind, zombie.chasing),
  );
  pen.restore();
}

/** Jagged, with eyes and reaching arms: nothing like a player's smooth circle, even without colour. */
function paintZombie(pen: Pen, { color, spikes, radius }: ZombieKind, chasing: boolean): void {
  pen.beginPath();
  const reach = radius * (chasing ? 1.45 : 1.15);
  for (const side of [-1, 1]) pen.rect(0, radius * (side * 0.58 - 0.16), reach, radius * 0.32);
  fillAndRim(pen, color, RIM, 2);
  tracePolygon(pen, 0, 0, radius * 1.15, spikes * 2, Math.PI, 0.26);
  fillAndRim(pen, color, RIM, 2.5);
  for (const side of [-1, 1]) {
    traceCircle(pen, radius * 0.35, side * radius * 0.32, radius * 0.18);
    fillAndRim(pen, chasing ? '#ff3b30' : '#f6f7d8', RIM, 1.5);
  }
}
