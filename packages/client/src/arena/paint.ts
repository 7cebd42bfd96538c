import { type ArenaMap, type Obstacle, type Rect, type Terrain, toRadians, upright } from '@guncircle/shared';
import { site } from '../site/site.ts';
import { BLACK, mix } from '../ui/colours.ts';

export type Context2D = CanvasRenderingContext2D;

/** As much of a map as drawing it takes. */
export type Scenery = ArenaMap & Pick<Terrain, 'wear'>;

const { self, enemy, ground } = site.theme.colours;

export const COLOURS = {
  ground: '#1a1a2e',
  outside: '#111120',
  self: '#3498db',
  selfRim: '#21689a',
  ally: '#7ee8c6',
  allyRim: '#3fa585',
  enemy: '#e74c3c',
  enemyRim: '#a12f23',
  sun: '#f5b82e',
  sunRim: '#ad7d12',
  moon: '#a58bff',
  moonRim: '#6b53c4',
  star: '#4fd1e8',
  starRim: '#2a8fa3',
  comet: '#ff7eb6',
  cometRim: '#b84a7c',
  gunRim: '#565c73',
  health: '#2ecc71',
  bar: '#0c0c18',
  /** For danger in colour-blind mode, since red is dim to many such eyes. */
  warning: '#ffb000',
  critical: '#ff2d2d',
  blast: '#ffe9c2',
  frost: '#bfe6ff',
  fire: '#ff8a3d',
  supply: '#5ee6e0',
  ...(self && { self, selfRim: mix(self, BLACK, 0.3) }),
  ...(enemy && { enemy, enemyRim: mix(enemy, BLACK, 0.3) }),
  ...(ground && { ground, outside: mix(ground, BLACK, 0.35) }),
};

export const FONT = 'system-ui, "Segoe UI", Roboto, sans-serif';
/** In CSS pixels. base.css has the same figure. */
export const LEAST_TEXT = 11;

export const TEAM_SIDES = ['sun', 'moon', 'star', 'comet'] as const;

/** Who a player is to the one who looks, or their team to one who has no side. Each has a colour and a rim in `COLOURS`. */
export type Side = 'self' | 'ally' | 'enemy' | (typeof TEAM_SIDES)[number];

export function traceCircle(ctx: Context2D, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillCircle(ctx: Context2D, x: number, y: number, radius: number, colour: string): void {
  ctx.fillStyle = colour;
  traceCircle(ctx, x, y, radius);
  ctx.fill();
}

/** A regular shape with a corner that points along `angle`. With `dent`, a star. */
export function tracePolygon(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  corners: number,
  angle: number,
  dent = 0,
): void {
  ctx.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const turn = angle + (corner * 2 * Math.PI) / corners;
    const out = radius * (corner % 2 === 1 ? 1 - dent : 1);
    ctx.lineTo(x + Math.cos(turn) * out, y + Math.sin(turn) * out);
  }
  ctx.closePath();
}

export function fillAndRim(ctx: Context2D, fill: string | CanvasPattern, rim: string, rimWidth: number): void {
  ctx.fillStyle = fill;
  ctx.fill();
  ctx.strokeStyle = rim;
  ctx.lineWidth = rimWidth;
  ctx.stroke();
}

/** Strokes the path that has been traced. With `dash`, in dashes that long. */
export function strokePath(ctx: Context2D, colour: string, width: number, dash: number = 0): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  if (dash > 0) ctx.setLineDash([dash]);
  ctx.stroke();
  if (dash > 0) ctx.setLineDash([]);
}

/** Gives a canvas one pixel for each of the screen's, so that it is sharp. Gives the pixel ratio. */
export function fitCanvas(canvas: HTMLCanvasElement, cssWidth: number, cssHeight: number): number {
  const width = Math.round(cssWidth * devicePixelRatio);
  const height = Math.round(cssHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return devicePixelRatio;
}

/** Has `draw` paint an obstacle as if it were upright. A round one gets the square that it fills. */
export function drawUpright(ctx: Context2D, obstacle: Obstacle, draw: (box: Rect) => void): void {
  const { slant } = obstacle;
  if (!slant) {
    draw(obstacle);
    return;
  }
  ctx.save();
  ctx.translate(slant.x, slant.y);
  ctx.rotate(toRadians(slant.angle));
  draw(upright(slant));
  ctx.restore();
}

/** `margin` grows it on every side. */
export function traceObstacle(ctx: Context2D, obstacle: Obstacle, margin: number = 0): void {
  const { x, y, radius } = obstacle;
  ctx.beginPath();
  if (radius > 0) ctx.arc(x + radius, y + radius, Math.max(0, radius + margin), 0, 2 * Math.PI);
  else
    drawUpright(ctx, obstacle, (box) =>
      ctx.rect(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin),
    );
}

export function fillObstacle(ctx: Context2D, obstacle: Obstacle, margin: number = 0): void {
  const { x, y, width, height, radius, slant } = obstacle;
  if (radius === 0 && !slant) ctx.fillRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  else {
    traceObstacle(ctx, obstacle, margin);
    ctx.fill();
  }
}

export function strokeObstacle(ctx: Context2D, obstacle: Obstacle, margin: number = 0): void {
  const { x, y, width, height, radius, slant } = obstacle;
  if (radius === 0 && !slant) ctx.strokeRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  else {
    traceObstacle(ctx, obstacle, margin);
    ctx.stroke();
  }
}
