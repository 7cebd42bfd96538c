import type { Frame } from '@guncircle/sdk';
import { contains, containsXY, isBreakable, isPad, overlaps, type Point, type Rect } from '@guncircle/shared';
import { tContent } from '@guncircle/shared/words';
import { site } from '../site/site.ts';
import { stampCrate } from './draw-crates.ts';
import { drawExit, drawNest, drawPad, drawWindow, drawZones, isZone } from './draw-zones.ts';
import {
  COLOURS,
  type Context2D,
  FONT,
  fillAndRim,
  fillObstacle,
  LEAST_TEXT,
  type Scenery,
  tracePolygon,
} from './paint.ts';
import { pictureAt, pictureOf, stampPicture, tilesOf } from './pictures.ts';
import type { PixelGrid } from './pixel-grid.ts';
import { shadesOf } from './shades.ts';
import { spritesOf } from './sprites.ts';

const GRID = 50;
const GRID_WIDTH = 1.5;
const EDGE_WIDTH = 6;
/** Fills reach this far past where they are needed, so that rounding leaves no gap. */
const BLEED = 4;
/** Orbs lie at one of so many angles, each with a picture of its own. */
const ORB_TURNS = 7;
/** In canvas pixels. A finer grid is left out. */
const LEAST_GRID = 8;
const PLACE_TEXT = 34;
/** In sizes of its text. */
const PLACE_WIDTH = 16;

const ORBS = [
  { corners: 4, radius: 8, fill: '#f1c40f', rim: '#a8860a' },
  { corners: 3, radius: 11, fill: '#ff9f43', rim: '#b96a1d' },
  { corners: 5, radius: 12, fill: '#b980f0', rim: '#7b4bb0' },
  { corners: 6, radius: 15, fill: '#5ee6e0', rim: '#2a9d98' },
] as const;

export function drawBackground(
  ctx: Context2D,
  pixels: PixelGrid,
  view: Rect,
  { size: arenaSize, palette }: Scenery,
): void {
  const shades = shadesOf(palette);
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
  const tiles = tilesOf(ctx, pictureAt(site.theme.pictures.ground), pixels.zoom);
  ctx.fillStyle = tiles ?? shades.ground;
  pixels.fill(left - BLEED, top - BLEED, right - left + 2 * BLEED, bottom - top + 2 * BLEED);
  const line = pixels.size(GRID_WIDTH);
  ctx.fillStyle = shades.grid;
  if (!tiles && GRID * pixels.zoom >= LEAST_GRID) {
    for (let x = Math.ceil(left / GRID) * GRID; x < right; x += GRID)
      pixels.fill(x - line / 2, top, line, bottom - top);
    for (let y = Math.ceil(top / GRID) * GRID; y < bottom; y += GRID)
      pixels.fill(left, y - line / 2, right - left, line);
  }
  if (!seesEdge) return;
  ctx.fillStyle = shades.edge;
  for (const edge of [-EDGE_WIDTH, arenaSize]) {
    pixels.fill(edge, -EDGE_WIDTH, EDGE_WIDTH, arenaSize + 2 * EDGE_WIDTH);
    pixels.fill(-EDGE_WIDTH, edge, arenaSize + 2 * EDGE_WIDTH, EDGE_WIDTH);
  }
}

/** `zoom` is canvas pixels to a world unit. */
export function drawObstacles(ctx: Context2D, view: Rect, terrain: Scenery, zoom: number): void {
  const shades = shadesOf(terrain.palette);
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, 4));
  drawZones(ctx, view, visible.filter(isZone), shades, zoom);
  for (const nest of terrain.nests) if (contains(view, nest, 50)) drawNest(ctx, nest);
  for (const { exit } of terrain.obstacles) if (exit && contains(view, exit, 30)) drawExit(ctx, exit);
  for (const obstacle of visible) {
    if (isBreakable(obstacle)) stampCrate(ctx, obstacle, terrain.wear[obstacle.id] ?? 0, zoom);
    else if (isPad(obstacle)) drawPad(ctx, obstacle, tilesOf(ctx, pictureOf('obstacles', obstacle.kind), zoom));
    else if (obstacle.kind === 'window')
      drawWindow(ctx, obstacle, tilesOf(ctx, pictureOf('obstacles', 'window'), zoom));
  }
  // Rims first and then faces, so that walls which touch read as one.
  const walls = visible.filter(({ kind }) => kind === 'wall');
  ctx.fillStyle = shades.wallRim;
  for (const wall of walls) fillObstacle(ctx, wall, 2.5);
  ctx.fillStyle = tilesOf(ctx, pictureOf('obstacles', 'wall'), zoom) ?? shades.wall;
  for (const wall of walls) fillObstacle(ctx, wall, 0.5);
}

/** Their names are painted on the ground. `pixel` is a CSS pixel in world units. */
export function drawPlaces(
  ctx: Context2D,
  view: Rect,
  { places, palette }: Scenery,
  zoom: number,
  pixel: number,
): void {
  const size = Math.max(PLACE_TEXT, Math.ceil(LEAST_TEXT * pixel));
  const [font, widest, colour] = [`700 ${size}px ${FONT}`, PLACE_WIDTH * size, shadesOf(palette).label];
  for (const { name: written, x, y } of places) {
    if (!containsXY(view, x, y, widest / 2)) continue;
    const name = tContent(written);
    const reach = (): Point => {
      ctx.font = font;
      return { x: Math.min(ctx.measureText(name).width, widest) / 2 + 2, y: size };
    };
    spritesOf(ctx).draw(ctx, `place ${colour} ${name}`, x, y, reach, zoom, (sprite) => {
      sprite.font = font;
      sprite.textAlign = 'center';
      sprite.fillStyle = colour;
      sprite.fillText(name, 0, size * 0.35, widest);
    });
  }
}

export function drawOrbs(ctx: Context2D, view: Rect, orbs: Frame['orbs'], zoom: number): void {
  const sprites = spritesOf(ctx);
  const picture = pictureAt(site.theme.pictures.orb);
  for (const { x, y, size } of orbs) {
    if (!containsXY(view, x, y, 20)) continue;
    const { corners, radius, fill, rim } = ORBS[size] ?? ORBS[0];
    const turn = (x + y) % ORB_TURNS;
    if (picture) stampPicture(ctx, picture, { x, y }, { width: 2.6 * radius, angle: turn }, zoom);
    else
      sprites.draw(ctx, `orb ${size} ${turn}`, x, y, radius + 2, zoom, (sprite) => {
        tracePolygon(sprite, 0, 0, radius, corners, (2 * Math.PI * turn) / (ORB_TURNS * corners));
        fillAndRim(sprite, fill, rim, 2);
      });
  }
}
