import type { Point } from '@guncircle/shared';
import type { Tape } from '@guncircle/shared/replay';
import { type Context2D, strokePath } from '../arena/paint.ts';

export interface Heat {
  /** Of the map that it was made on. */
  size: number;
  /** A pixel for each cell, brighter where players spent longer. */
  picture: HTMLCanvasElement;
  deaths: Point[];
}

export function heatOf({ visits, header, timeline }: Tape): Heat {
  const side = Math.sqrt(visits.length);
  const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pixels = new ImageData(side, side);
  // Not the very most, or one player who stood still would dim the rest.
  const visited = visits.filter(Boolean).sort();
  const hot = visited[Math.floor(0.98 * visited.length)] ?? 1;
  visits.forEach((count, cell) => {
    const heat = Math.min(1, count / hot);
    pixels.data.set([70 + 185 * heat, 120 + 110 * heat, 255 - 215 * heat, 200 * Math.sqrt(heat)], 4 * cell);
  });
  picture.getContext('2d')?.putImageData(pixels, 0, 0);
  return {
    size: header.map.size,
    picture,
    deaths: timeline.happenings.flatMap((it) => (it.type === 'death' && it.x >= 0 ? it : [])),
  };
}

/** Where players went, and a cross where each died. `pixel` is a CSS pixel in world units. */
export function drawHeat(ctx: Context2D, { size, picture, deaths }: Heat, pixel: number): void {
  const arm = 4 * pixel;
  ctx.imageSmoothingEnabled = true;
  ctx.drawImage(picture, 0, 0, size, size);
  ctx.beginPath();
  for (const { x, y } of deaths) {
    for (const way of [-1, 1]) {
      ctx.moveTo(x - arm, y - way * arm);
      ctx.lineTo(x + arm, y + way * arm);
    }
  }
  strokePath(ctx, '#0d0d1a', 4 * pixel);
  strokePath(ctx, '#ff6b57', 2 * pixel);
}
