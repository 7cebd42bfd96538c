import type { ShownZombie } from '@guncircle/sdk';
import { type Breed, breedOf, MAX_BREEDS, type Rules } from '@guncircle/shared';
import { drawAfflictions, drawWindUp } from './draw-conditions.ts';
import { COLOURS, type Context2D, fillAndRim, strokePath, traceCircle, tracePolygon } from './paint.ts';
import { pictureOf, stampPicture } from './pictures.ts';
import { Sprites } from './sprites.ts';

const RIM = '#1f3318';
/** Each direction that a zombie can face has a picture of its own. */
const HEADINGS = 64;

/** Other content, from a replay or an edit, has other zombies at the same indexes. */
const spritesByBreeds = new WeakMap<Breed[], Sprites>();

/** `zoom` is canvas pixels to a world unit. */
export function drawZombie(ctx: Context2D, zombie: ShownZombie, rules: Rules, zoom: number): void {
  const breed = breedOf(rules, zombie);
  const heading = Math.round((zombie.facing * HEADINGS) / (2 * Math.PI)) & (HEADINGS - 1);
  const key = ((zombie.phase * MAX_BREEDS + zombie.breed) * 2 + Number(zombie.chasing)) * HEADINGS + heading;
  if (zombie.attack >= 0) drawWindUp(ctx, zombie);
  const sprites = spritesByBreeds.get(rules.zombies) ?? new Sprites();
  spritesByBreeds.set(rules.zombies, sprites);
  const picture = pictureOf('zombies', breed.id);
  if (picture) stampPicture(ctx, picture, zombie, { width: 2.8 * breed.radius, angle: zombie.facing }, zoom);
  else
    sprites.draw(ctx, key, zombie.x, zombie.y, breed.radius * 1.65 + 2, zoom, (sprite) => {
      sprite.rotate((heading * 2 * Math.PI) / HEADINGS);
      paintZombie(sprite, breed, zombie);
    });
  drawAfflictions(ctx, zombie);
}

/** Jagged, with eyes and reaching arms: nothing like a player's smooth circle, even without colour. */
function paintZombie(ctx: Context2D, breed: Breed, { chasing, phase }: ShownZombie): void {
  const { color, spikes, radius } = breed;
  ctx.beginPath();
  const reach = radius * (chasing ? 1.45 : 1.15);
  for (const side of [-1, 1]) ctx.rect(0, radius * (side * 0.58 - 0.16), reach, radius * 0.32);
  fillAndRim(ctx, color, RIM, 2);
  tracePolygon(ctx, 0, 0, radius * 1.15, spikes * 2, Math.PI, 0.26);
  fillAndRim(ctx, color, RIM, 2.5);
  paintTraits(ctx, breed, phase);
  for (const side of [-1, 1]) {
    traceCircle(ctx, radius * 0.35, side * radius * 0.32, radius * 0.18);
    fillAndRim(ctx, chasing ? '#ff3b30' : '#f6f7d8', RIM, 1.5);
  }
}

/** Each thing that it can do shows: a snout spits, blisters burst and a seam splits. A boss gains a horn with each phase. */
function paintTraits(ctx: Context2D, { radius, attacks, burst, split, boss }: Breed, phase: number): void {
  if (attacks.some(({ kind }) => kind === 'spit')) {
    traceCircle(ctx, radius * 0.95, 0, radius * 0.34);
    fillAndRim(ctx, RIM, '#b4f04a', 3);
  }
  for (const turn of burst ? [-1.1, 0, 1.1] : []) {
    traceCircle(ctx, -Math.cos(turn) * radius * 0.55, Math.sin(turn) * radius * 0.55, radius * 0.22);
    fillAndRim(ctx, COLOURS.fire, RIM, 1.5);
  }
  if (split) {
    ctx.beginPath();
    for (let step = 0; step <= 5; step++)
      ctx.lineTo(radius * (0.3 * step - 0.85), radius * (step % 2 === 0 ? 0.1 : -0.1));
    strokePath(ctx, RIM, 3);
  }
  for (let horn = 0; boss && horn < phase + 2; horn++) {
    const angle = Math.PI + (horn - (phase + 1) / 2) * 0.6;
    tracePolygon(ctx, Math.cos(angle) * radius * 1.05, Math.sin(angle) * radius * 1.05, radius * 0.36, 3, angle);
    fillAndRim(ctx, '#f6f7d8', RIM, 2.5);
  }
}
