import type { ShownZombie } from '@guncircle/sdk';
import { type Breed, breedOf, packZombieLook, type Rules } from '@guncircle/shared';
import { type Context2D, fillAndRim, traceCircle, tracePolygon } from './paint.ts';
import { Sprites } from './sprites.ts';

const RIM = '#1f3318';
/** Each direction that a zombie can face has a picture of its own. */
const HEADINGS = 64;

const sprites = new Sprites();

/** `zoom` is canvas pixels to a world unit. */
export function drawZombie(ctx: Context2D, zombie: ShownZombie, rules: Rules, zoom: number): void {
  const breed = breedOf(rules, zombie);
  const heading = Math.round((zombie.facing * HEADINGS) / (2 * Math.PI)) & (HEADINGS - 1);
  const key = packZombieLook(zombie.breed, zombie.chasing) * HEADINGS + heading;
  sprites.draw(ctx, key, zombie.x, zombie.y, breed.radius * 1.65 + 2, zoom, (sprite) => {
    sprite.rotate((heading * 2 * Math.PI) / HEADINGS);
    paintZombie(sprite, breed, zombie.chasing);
  });
}

/** Jagged, with eyes and reaching arms: nothing like a player's smooth circle, even without colour. */
function paintZombie(ctx: Context2D, { color, spikes, radius }: Breed, chasing: boolean): void {
  ctx.beginPath();
  const reach = radius * (chasing ? 1.45 : 1.15);
  for (const side of [-1, 1]) ctx.rect(0, radius * (side * 0.58 - 0.16), reach, radius * 0.32);
  fillAndRim(ctx, color, RIM, 2);
  tracePolygon(ctx, 0, 0, radius * 1.15, spikes * 2, Math.PI, 0.26);
  fillAndRim(ctx, color, RIM, 2.5);
  for (const side of [-1, 1]) {
    traceCircle(ctx, radius * 0.35, side * radius * 0.32, radius * 0.18);
    fillAndRim(ctx, chasing ? '#ff3b30' : '#f6f7d8', RIM, 1.5);
  }
}
