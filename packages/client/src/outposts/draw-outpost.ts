import { type Npc, type NpcSpawn, type Rect, SPRITE_SIZE } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { Context2D } from '../arena/paint.ts';
import { drawSign } from './draw-sign.ts';
import { currentFrame } from './sprite-sheets.ts';

export const OUTPOST_COLOUR = '#7fe0c3';
const SHUT_COLOUR = '#ff8a7d';
const PLANK = 25;
const PLANK_LENGTH = 100;
/** World units to a pixel of a sprite, roughly. */
const SPRITE_SCALE = 1.45;
/** A field and a trim for each character's rug, in turn. */
const RUGS = [
  ['#3f5238', '#74895a'],
  ['#27465c', '#4b86a3'],
  ['#5c3050', '#a8668a'],
  ['#61392b', '#b3814d'],
] as const;

/** A plank deck with a lamp at each corner. Its edge is dashed while it is open, and solid while it is `shut`. */
export function drawOutpost(ctx: Context2D, zone: Rect, shut: boolean, signSize: number, zoom: number): void {
  const { x, y, width, height } = zone;
  ctx.fillStyle = '#383036';
  ctx.fillRect(x, y, width, height);
  ctx.fillStyle = '#2b252d';
  for (let top = 0, row = 0; top < height; top += PLANK, row++) {
    ctx.fillRect(x, y + top, width, 2);
    for (let left = 20 + ((row * 37) % PLANK_LENGTH); left < width - 2; left += PLANK_LENGTH)
      ctx.fillRect(x + left, y + top, 2, Math.min(PLANK, height - top));
  }

  const colour = shut ? SHUT_COLOUR : OUTPOST_COLOUR;
  const dash = shut ? 30 : 14;
  ctx.fillStyle = colour;
  for (let along = 0; along < width; along += 30)
    for (const top of [y, y + height]) ctx.fillRect(x + along, top - 2, Math.min(dash, width - along), 4);
  for (let along = 0; along < height; along += 30)
    for (const left of [x, x + width]) ctx.fillRect(left - 2, y + along, 4, Math.min(dash, height - along));
  for (const left of [x, x + width]) {
    for (const top of [y, y + height]) {
      ctx.fillStyle = '#565c73';
      ctx.fillRect(left - 11, top - 11, 22, 22);
      ctx.fillStyle = colour;
      ctx.fillRect(left - 6, top - 6, 12, 12);
    }
  }
  drawSign(ctx, shut ? t('OUTPOST: SHUT') : t('OUTPOST'), { x: x + width / 2, y: y + height }, signSize, colour, zoom);
}

export function drawRug(ctx: Context2D, { x, y, npc }: NpcSpawn): void {
  const [field, trim] = RUGS[npc % RUGS.length] ?? RUGS[0];
  ctx.fillStyle = trim;
  for (let top = -38; top < 70; top += 9) ctx.fillRect(x - 92, y + top, 184, 4);
  for (const [inset, colour] of [field, trim, field].entries()) {
    ctx.fillStyle = colour;
    ctx.fillRect(x - 84 + 5 * inset, y - 42 + 5 * inset, 168 - 10 * inset, 112 - 10 * inset);
  }
}

export function drawCharacter(
  ctx: Context2D,
  spawn: NpcSpawn,
  npc: Npc,
  speaking: boolean,
  signSize: number,
  zoom: number,
  now: number,
): void {
  const { x, y } = spawn;
  // Whole canvas pixels to each of the sprite's, or its eyes would come out unequal.
  const size = (SPRITE_SIZE * (Math.round(SPRITE_SCALE * zoom) || SPRITE_SCALE * zoom)) / zoom;
  const frame = currentFrame(npc, speaking, now);
  ctx.imageSmoothingEnabled = false;
  if (frame)
    ctx.drawImage(frame.sheet, frame.x, frame.y, SPRITE_SIZE, SPRITE_SIZE, x - size / 2, y - size / 2, size, size);
  const roleSize = Math.round(signSize * 0.95);
  const roleY = y - size / 2 - roleSize;
  if (npc.role) drawSign(ctx, npc.role, { x, y: roleY }, roleSize, '#c3c7de', zoom);
  drawSign(ctx, npc.name, { x, y: roleY - 0.7 * (roleSize + signSize) }, signSize, '#ffd54a', zoom);
}
