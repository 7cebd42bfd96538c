import type { Frame } from '@guncircle/sdk';
import {
  BROKEN,
  centreOf,
  containsXY,
  covers,
  isBreakable,
  LIT,
  type Obstacle,
  overlaps,
  type Point,
  type Rect,
  type Terrain,
} from '@guncircle/shared';
import {
  COLOURS,
  type Context2D,
  fillAndRim,
  fillObstacle,
  strokeObstacle,
  traceCircle,
  tracePolygon,
} from './paint.ts';
import type { PixelGrid } from './pixel-grid.ts';
import { spritesOf } from './sprites.ts';

const GRID = 50;
const GRID_WIDTH = 1.5;
const EDGE_WIDTH = 6;
/** Fills reach this far past where they are needed, so that rounding leaves no gap. */
const BLEED = 4;
/** Orbs lie at one of so many angles, each with a picture of its own. */
const ORB_TURNS = 7;
/** A larger crate is drawn directly, since its picture would take too much memory. */
const LARGEST_CRATE_SPRITE = 200;

const ORBS = [
  { corners: 4, radius: 8, fill: '#f1c40f', rim: '#a8860a' },
  { corners: 3, radius: 11, fill: '#ff9f43', rim: '#b96a1d' },
  { corners: 5, radius: 12, fill: '#b980f0', rim: '#7b4bb0' },
  { corners: 6, radius: 15, fill: '#5ee6e0', rim: '#2a9d98' },
] as const;

export function drawBackground(ctx: Context2D, pixels: PixelGrid, view: Rect, arenaSize: number): void {
  const left = Math.max(0, view.x);
  const top = Math.max(0, view.y);
  const right = Math.min(arenaSize, view.x + view.width);
  const bottom = Math.min(arenaSize, view.y + view.height);
  const seesEdge = left === 0 || top === 0 || right === arenaSize || bottom === arenaSize;
  if (seesEdge) {
    ctx.fillStyle = COLOURS.outside;
    // Only the strips beyond the edges, since filling the whole screen twice is slow without a graphics card.
    const [x, y, width, height] = [view.x - BLEED, view.y - BLEED, view.width + 2 * BLEED, view.height + 2 * BLEED];
    if (x < 0) pixels.fill(x, y, -x, height);
    if (y < 0) pixels.fill(x, y, width, -y);
    if (x + width > arenaSize) pixels.fill(arenaSize, y, x + width - arenaSize, height);
    if (y + height > arenaSize) pixels.fill(x, arenaSize, width, y + height - arenaSize);
  }
  ctx.fillStyle = COLOURS.ground;
  pixels.fill(left - BLEED, top - BLEED, right - left + 2 * BLEED, bottom - top + 2 * BLEED);
  const line = pixels.size(GRID_WIDTH);
  ctx.fillStyle = COLOURS.grid;
  for (let x = Math.ceil(left / GRID) * GRID; x < right; x += GRID) pixels.fill(x - line / 2, top, line, bottom - top);
  for (let y = Math.ceil(top / GRID) * GRID; y < bottom; y += GRID) pixels.fill(left, y - line / 2, right - left, line);
  if (!seesEdge) return;
  ctx.fillStyle = COLOURS.edge;
  for (const edge of [-EDGE_WIDTH, arenaSize]) {
    pixels.fill(edge, -EDGE_WIDTH, EDGE_WIDTH, arenaSize + 2 * EDGE_WIDTH);
    pixels.fill(-EDGE_WIDTH, edge, arenaSize + 2 * EDGE_WIDTH, EDGE_WIDTH);
  }
}

/** `zoom` is canvas pixels to a world unit. */
export function drawObstacles(ctx: Context2D, view: Rect, terrain: Terrain, zoom: number): void {
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, 4));
  for (const obstacle of visible) {
    if (obstacle.kind === 'slow' || obstacle.kind === 'cover')
      drawZone(ctx, view, obstacle, ZONES[obstacle.kind], zoom);
    else if (isBreakable(obstacle)) stampCrate(ctx, obstacle, terrain.wear[obstacle.id] ?? 0, zoom);
  }
  // Rims first and then faces, so that walls which touch read as one.
  const walls = visible.filter(({ kind }) => kind === 'wall');
  ctx.fillStyle = '#8a8fa3';
  for (const wall of walls) fillObstacle(ctx, wall, 2.5);
  ctx.fillStyle = '#62667a';
  for (const wall of walls) fillObstacle(ctx, wall, 0.5);
}

/** A zone has a mark at even spaces, so that zones differ by more than colour. */
interface ZoneStyle {
  fill: string;
  rim: string;
  space: number;
  traceMark(ctx: Context2D): void;
}

const MARK_REACH = { x: 14, y: 10 };
const ZONES: Record<'slow' | 'cover', ZoneStyle> = {
  slow: {
    fill: 'rgb(64 130 230 / 16%)',
    rim: '#2f4c85',
    space: 60,
    traceMark(ctx) {
      ctx.moveTo(-12, 0);
      ctx.bezierCurveTo(-3, -10, 3, 10, 12, 0);
    },
  },
  cover: {
    fill: '#1d4636',
    rim: '#2f7a53',
    space: 42,
    traceMark(ctx) {
      for (const lean of [-7, 0, 7]) {
        ctx.moveTo(lean / 3, 6);
        ctx.lineTo(lean, lean === 0 ? -8 : -4);
      }
    },
  },
};

function drawZone(
  ctx: Context2D,
  view: Rect,
  zone: Obstacle,
  { fill, rim, space, traceMark }: ZoneStyle,
  zoom: number,
): void {
  ctx.fillStyle = fill;
  fillObstacle(ctx, zone);
  ctx.strokeStyle = rim;
  ctx.lineWidth = 2;
  strokeObstacle(ctx, zone);
  const paint = (sprite: Context2D): void => {
    sprite.strokeStyle = rim;
    sprite.lineWidth = 2;
    traceMark(sprite);
    sprite.stroke();
  };
  const reach = (): Point => MARK_REACH;
  const sprites = spritesOf(ctx);
  const columns = Math.floor(zone.width / space);
  const rows = Math.floor(zone.height / space);
  for (let row = 0; row < rows; row++) {
    const y = zone.y + ((row + 0.5) * zone.height) / rows;
    if (y < view.y - space || y > view.y + view.height + space) continue;
    for (let column = 0; column < columns - (row % 2); column++) {
      const x = zone.x + ((column + 0.5 + (row % 2) / 2) * zone.width) / columns;
      if (containsXY(view, x, y, space) && covers(zone, x, y, -space / 3))
        sprites.draw(ctx, rim, x, y, reach, zoom, paint);
    }
  }
}

function stampCrate(ctx: Context2D, crate: Obstacle, wear: number, zoom: number): void {
  const { x, y, width, height, radius } = crate;
  const side = Math.max(width, height);
  const draw = crate.kind === 'barrel' && wear !== BROKEN ? drawBarrel : drawCrate;
  if (side > LARGEST_CRATE_SPRITE) draw(ctx, crate, wear);
  else
    spritesOf(ctx).draw(
      ctx,
      `${crate.kind} ${width} ${height} ${radius} ${wear}`,
      x + width / 2,
      y + height / 2,
      side / 2 + 2,
      zoom,
      (sprite) => draw(sprite, { ...crate, x: -width / 2, y: -height / 2 }, wear),
    );
}

/** It has a warning sign, in outline once it is dented. Its colour is no player's. */
function drawBarrel(ctx: Context2D, barrel: Obstacle, wear: number): void {
  const { x, y } = centreOf(barrel);
  const size = Math.min(barrel.width, barrel.height) / 2;
  ctx.fillStyle = '#4d301a';
  fillObstacle(ctx, barrel);
  ctx.fillStyle = wear === LIT ? '#fff1c2' : '#d9822b';
  fillObstacle(ctx, barrel, -3);
  tracePolygon(ctx, x, y + size * 0.08, size * 0.68, 3, -Math.PI / 2);
  fillAndRim(ctx, wear === 0 ? '#2a1a10' : '#ffd54a', '#2a1a10', 2.5);
  ctx.fillStyle = wear === 0 ? '#ffd54a' : '#2a1a10';
  ctx.fillRect(x - size * 0.06, y - size * 0.25, size * 0.12, size * 0.32);
  ctx.fillRect(x - size * 0.06, y + size * 0.15, size * 0.12, size * 0.12);
}

function drawCrate(ctx: Context2D, crate: Obstacle, wear: number): void {
  const { x, y, width, height, radius } = crate;
  if (wear === BROKEN) {
    ctx.strokeStyle = '#3a2f33';
    ctx.lineWidth = 2;
    strokeObstacle(ctx, crate, -4);
    return;
  }
  ctx.beginPath();
  if (radius > 0) traceCircle(ctx, x + radius, y + radius, radius);
  else ctx.rect(x + 1.5, y + 1.5, width - 3, height - 3);
  fillAndRim(ctx, ['#96643a', '#825431', '#694227'][wear] ?? '', '#4d301a', 3);
  if (radius > 0) return;
  // Its braces fall off as it is shot.
  ctx.beginPath();
  ctx.rect(x + 9, y + 9, width - 18, height - 18);
  for (const [from, to] of [
    [9, height - 9],
    [height - 9, 9],
  ].slice(wear) as [number, number][]) {
    ctx.moveTo(x + 9, y + from);
    ctx.lineTo(x + width - 9, y + to);
  }
  ctx.stroke();
}

export function drawOrbs(ctx: Context2D, view: Rect, orbs: Frame['orbs'], zoom: number): void {
  const sprites = spritesOf(ctx);
  for (const { x, y, size } of orbs) {
    if (!containsXY(view, x, y, 20)) continue;
    const { corners, radius, fill, rim } = ORBS[size] ?? ORBS[0];
    const turn = (x + y) % ORB_TURNS;
    sprites.draw(ctx, `orb ${size} ${turn}`, x, y, radius + 2, zoom, (sprite) => {
      tracePolygon(sprite, 0, 0, radius, corners, (2 * Math.PI * turn) / (ORB_TURNS * corners));
      fillAndRim(sprite, fill, rim, 2);
    });
  }
}
