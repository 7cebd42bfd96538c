import type { Point, Rect } from '@guncircle/shared';
import { type Context2D, fillCircle } from '../arena/paint.ts';
import { TEAM_PATHS, teamColour } from '../match/teams.tsx';

export const LOCKED_COLOUR = '#ffb347';
export const OPEN_COLOUR = '#8fe3b4';
const TILE = 40;

/** A colour, and a rectangle from the picture's centre. */
type Block = [colour: string, x: number, y: number, width: number, height: number];

const CHEST_BOX: Block[] = [
  ['#14141f', -29, -17, 58, 40],
  ['#8a5428', -26, -14, 52, 34],
  ['#6b3f1d', -26, 12, 52, 8],
];
const FULL_CHEST: Block[] = [
  ...CHEST_BOX,
  ['#14141f', -27, -23, 54, 8],
  ['#b0733a', -24, -20, 48, 16],
  ['#14141f', -26, -4, 52, 3],
  ['#e8b83a', -19, -20, 6, 40],
  ['#e8b83a', 13, -20, 6, 40],
  ['#ffe58a', -6, -8, 12, 14],
  ['#14141f', -1.5, -4, 3, 7],
];
const EMPTY_CHEST: Block[] = [
  ['#14141f', -27, -34, 54, 20],
  ['#55341a', -24, -31, 48, 14],
  ...CHEST_BOX,
  ['#14141f', -22, -11, 44, 13],
  ['#8f7a3e', -19, 2, 6, 18],
  ['#8f7a3e', 13, 2, 6, 18],
];
const PADLOCK: Block[] = [
  ['#14141f', -15, -18, 30, 35],
  ['#d6d9e8', -8, -15, 16, 14],
  ['#14141f', -4, -11, 8, 10],
  [LOCKED_COLOUR, -12, -3, 24, 17],
  ['#14141f', -2, 2, 4, 8],
];

function drawBlocks(ctx: Context2D, centre: Point, blocks: Block[]): void {
  for (const [colour, x, y, width, height] of blocks) {
    ctx.fillStyle = colour;
    ctx.fillRect(centre.x + x, centre.y + y, width, height);
  }
}

/** Fills a piece of a barrier's length, less `inset` on both sides. */
function fillStretch(ctx: Context2D, { x, y, width, height }: Rect, from: number, length: number, inset: number): void {
  if (width > height) ctx.fillRect(x + from, y + inset, length, height - 2 * inset);
  else ctx.fillRect(x + inset, y + from, width - 2 * inset, length);
}

const lengthOf = ({ width, height }: Rect): number => Math.max(width, height);
const thicknessOf = ({ width, height }: Rect): number => Math.min(width, height);

export function drawVault(ctx: Context2D, floor: Rect): void {
  const { x, y, width, height } = floor;
  ctx.fillStyle = '#252c3d';
  ctx.fillRect(x, y, width, height);
  const columns = Math.round(width / TILE);
  const rows = Math.round(height / TILE);
  ctx.fillStyle = '#2d3649';
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2)
      ctx.fillRect(x + (column * width) / columns, y + (row * height) / rows, width / columns, height / rows);
  }
}

export const drawChest = (ctx: Context2D, at: Point, looted: boolean): void =>
  drawBlocks(ctx, at, looted ? EMPTY_CHEST : FULL_CHEST);

/** A thin rail with bars, so that it looks as if a bullet could pass. */
export function drawFence(ctx: Context2D, fence: Rect): void {
  const length = lengthOf(fence);
  ctx.fillStyle = '#62667a';
  fillStretch(ctx, fence, 0, length, thicknessOf(fence) / 2 - 2);
  ctx.fillStyle = '#a9adc7';
  const gaps = Math.max(1, Math.round(length / 18));
  for (let bar = 0; bar <= gaps; bar++) fillStretch(ctx, fence, (bar * (length - 5)) / gaps, 5, 0);
}

/** Locked, it is striped. Open, its leaves are drawn back to the posts. */
export function drawDoor(ctx: Context2D, door: Rect, open: boolean, colour: string): void {
  const length = lengthOf(door);
  if (!open) {
    ctx.fillStyle = '#14141f';
    fillStretch(ctx, door, 0, length, -2);
    ctx.fillStyle = colour;
    for (let along = 10; along < length - 10; along += 16) fillStretch(ctx, door, along, 8, 0);
  }
  ctx.fillStyle = colour;
  for (const along of [-4, length - 4]) fillStretch(ctx, door, along, 8, -5);
}

/** The shape of the team that a door is for, or else a padlock while it is locked. */
export function drawDoorMark(ctx: Context2D, at: Point, team: number, open: boolean): void {
  if (team === 0) {
    if (!open) drawBlocks(ctx, at, PADLOCK);
    return;
  }
  ctx.save();
  ctx.globalAlpha = open ? 0.6 : 1;
  fillCircle(ctx, at.x, at.y, 17, '#14141f');
  ctx.translate(at.x - 12, at.y - 12);
  ctx.fillStyle = teamColour(team);
  ctx.fill(new Path2D(TEAM_PATHS[team - 1]));
  ctx.restore();
}
