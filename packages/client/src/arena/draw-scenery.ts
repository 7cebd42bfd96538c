import type { Frame } from '@guncircle/sdk';
import { BROKEN, contains, covers, type Obstacle, overlaps, type Rect, type Terrain } from '@guncircle/shared';
import {
  COLOURS,
  type Context2D,
  fillAndRim,
  fillObstacle,
  strokeObstacle,
  traceCircle,
  tracePolygon,
} from './paint.ts';

const GRID = 50;

const ORBS = [
  { corners: 4, radius: 8, fill: '#f1c40f', rim: '#a8860a' },
  { corners: 3, radius: 11, fill: '#ff9f43', rim: '#b96a1d' },
  { corners: 5, radius: 12, fill: '#b980f0', rim: '#7b4bb0' },
  { corners: 6, radius: 15, fill: '#5ee6e0', rim: '#2a9d98' },
] as const;

export function drawBackground(ctx: Context2D, view: Rect, arenaSize: number): void {
  const left = Math.max(0, view.x);
  const top = Math.max(0, view.y);
  const right = Math.min(arenaSize, view.x + view.width);
  const bottom = Math.min(arenaSize, view.y + view.height);
  const seesEdge = left === 0 || top === 0 || right === arenaSize || bottom === arenaSize;
  if (seesEdge) {
    ctx.fillStyle = COLOURS.outside;
    ctx.fillRect(view.x - 2, view.y - 2, view.width + 4, view.height + 4);
  }
  ctx.fillStyle = COLOURS.ground;
  ctx.fillRect(left - 2, top - 2, right - left + 4, bottom - top + 4);
  ctx.fillStyle = COLOURS.grid;
  for (let x = Math.ceil(left / GRID) * GRID; x < right; x += GRID) ctx.fillRect(x - 0.75, top, 1.5, bottom - top);
  for (let y = Math.ceil(top / GRID) * GRID; y < bottom; y += GRID) ctx.fillRect(left, y - 0.75, right - left, 1.5);
  if (!seesEdge) return;
  ctx.strokeStyle = COLOURS.edge;
  ctx.lineWidth = 6;
  ctx.strokeRect(-3, -3, arenaSize + 6, arenaSize + 6);
}

export function drawObstacles(ctx: Context2D, view: Rect, terrain: Terrain): void {
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, 4));
  for (const obstacle of visible) {
    if (obstacle.kind === 'slow') drawSlowZone(ctx, obstacle);
    else if (obstacle.kind === 'cover') drawCover(ctx, obstacle);
    else if (obstacle.kind === 'crate') drawCrate(ctx, obstacle, terrain.wear[obstacle.id] ?? 0);
  }
  // Rims first and then faces, so that walls which touch read as one.
  const walls = visible.filter(({ kind }) => kind === 'wall');
  ctx.fillStyle = '#8a8fa3';
  for (const wall of walls) fillObstacle(ctx, wall, 2.5);
  ctx.fillStyle = '#62667a';
  for (const wall of walls) fillObstacle(ctx, wall, 0.5);
}

/** Adds a mark to the path at even spaces over a zone, so that zones differ by more than colour. */
function sprinkle(zone: Obstacle, space: number, mark: (x: number, y: number) => void): void {
  const { x, y, width, height } = zone;
  const columns = Math.floor(width / space);
  const rows = Math.floor(height / space);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns - (row % 2); column++) {
      const [markX, markY] = [
        x + ((column + 0.5 + (row % 2) / 2) * width) / columns,
        y + ((row + 0.5) * height) / rows,
      ];
      if (covers(zone, markX, markY, -space / 3)) mark(markX, markY);
    }
  }
}

function drawZone(ctx: Context2D, zone: Obstacle, fill: string, rim: string): void {
  ctx.fillStyle = fill;
  fillObstacle(ctx, zone);
  ctx.strokeStyle = rim;
  ctx.lineWidth = 2;
  strokeObstacle(ctx, zone);
  ctx.beginPath();
}

function drawSlowZone(ctx: Context2D, zone: Obstacle): void {
  drawZone(ctx, zone, 'rgb(64 130 230 / 16%)', '#2f4c85');
  sprinkle(zone, 60, (x, y) => {
    ctx.moveTo(x - 12, y);
    ctx.bezierCurveTo(x - 3, y - 10, x + 3, y + 10, x + 12, y);
  });
  ctx.stroke();
}

function drawCover(ctx: Context2D, zone: Obstacle): void {
  drawZone(ctx, zone, '#1d4636', '#2f7a53');
  sprinkle(zone, 42, (x, y) => {
    for (const lean of [-7, 0, 7]) {
      ctx.moveTo(x + lean / 3, y + 6);
      ctx.lineTo(x + lean, y - (lean === 0 ? 8 : 4));
    }
  });
  ctx.stroke();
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

export function drawOrbs(ctx: Context2D, view: Rect, orbs: Frame['orbs']): void {
  for (const orb of orbs) {
    if (!contains(view, orb, 20)) continue;
    const { corners, radius, fill, rim } = ORBS[orb.size] ?? ORBS[0];
    tracePolygon(ctx, orb.x, orb.y, radius, corners, orb.x + orb.y);
    fillAndRim(ctx, fill, rim, 2);
  }
}
