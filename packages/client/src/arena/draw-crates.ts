import { BROKEN, centreOf, LIT, type Obstacle } from '@guncircle/shared';
import {
  type Context2D,
  drawUpright,
  fillAndRim,
  fillObstacle,
  strokeObstacle,
  traceObstacle,
  tracePolygon,
} from './paint.ts';
import { type Picture, pictureOf } from './pictures.ts';
import { spritesOf } from './sprites.ts';

/** A larger crate is drawn directly, since its picture would take too much memory. */
const LARGEST_SPRITE = 200;

/** Or a barrel. */
export function stampCrate(ctx: Context2D, crate: Obstacle, wear: number, zoom: number): void {
  const { x, y, width, height, radius } = crate;
  const side = Math.max(width, height);
  const picture = wear === BROKEN ? undefined : pictureOf('obstacles', crate.kind);
  const draw = picture ? drawPictured(picture) : crate.kind === 'barrel' && wear !== BROKEN ? drawBarrel : drawCrate;
  if (side > LARGEST_SPRITE || crate.slant) draw(ctx, crate, wear);
  else
    spritesOf(ctx).draw(
      ctx,
      `${crate.kind} ${width} ${height} ${radius} ${wear} ${picture?.src}`,
      x + width / 2,
      y + height / 2,
      side / 2 + 2,
      zoom,
      (sprite) => draw(sprite, { ...crate, x: -width / 2, y: -height / 2 }, wear),
    );
}

/** It fades as it is shot, and a barrel that is about to burst flashes. */
const drawPictured =
  (picture: Picture) =>
  (ctx: Context2D, crate: Obstacle, wear: number): void => {
    const isLit = crate.kind === 'barrel' && wear === LIT;
    ctx.globalAlpha = isLit ? 1 : 1 - 0.2 * wear;
    drawUpright(ctx, crate, ({ x, y, width, height }) => ctx.drawImage(picture, x, y, width, height));
    ctx.globalAlpha = 1;
    ctx.fillStyle = '#fff1c2b0';
    if (isLit) fillObstacle(ctx, crate);
  };

/** It has a warning sign, in outline once it is dented. Its colour is no player's. */
function drawBarrel(ctx: Context2D, barrel: Obstacle, wear: number): void {
  const { x, y } = centreOf(barrel);
  const { width, height } = barrel.slant ?? barrel;
  const size = Math.min(width, height) / 2;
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
  if (wear === BROKEN) {
    ctx.strokeStyle = '#3a2f33';
    ctx.lineWidth = 2;
    strokeObstacle(ctx, crate, -4);
    return;
  }
  traceObstacle(ctx, crate, crate.radius > 0 ? 0 : -1.5);
  fillAndRim(ctx, ['#96643a', '#825431', '#694227'][wear] ?? '', '#4d301a', 3);
  if (crate.radius > 0) return;
  // Its braces fall off as it is shot.
  ctx.beginPath();
  drawUpright(ctx, crate, ({ x, y, width, height }) => {
    if (Math.min(width, height) < 20) return;
    ctx.rect(x + 9, y + 9, width - 18, height - 18);
    for (const [from, to] of [
      [9, height - 9],
      [height - 9, 9],
    ].slice(wear) as [number, number][]) {
      ctx.moveTo(x + 9, y + from);
      ctx.lineTo(x + width - 9, y + to);
    }
  });
  ctx.stroke();
}
