import type { Obstacle } from '@guncircle/shared';

export type Pen = CanvasRenderingContext2D;

export const COLOURS = {
  ground: '#1a1a2e',
  outside: '#111120',
  grid: '#24243c',
  edge: '#4a4a72',
  self: '#3498db',
  selfRim: '#21689a',
  ally: '#7ee8c6',
  allyRim: '#3fa585',
  enemy: '#e74c3c',
  enemyRim: '#a12f23',
  gunRim: '#565c73',
  health: '#2ecc71',
  bar: '#0c0c18',
  /** For danger in colour-blind mode, since red is dim to many such eyes. */
  warning: '#ffb000',
  critical: '#ff2d2d',
};

export const FONT = 'system-ui, "Segoe UI", Roboto, sans-serif';
/** In CSS pixels. base.css has the same figure. */
export const LEAST_TEXT = 11;

/** Who a player is to the one who looks. Each has a colour and a rim in `COLOURS`. */
export type Side = 'self' | 'ally' | 'enemy';

export function traceCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillCircle(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  traceCircle(pen, x, y, radius);
  pen.fill();
}

/** A regular shape with a corner that points along `angle`. With `dent`, a star. */
export function tracePolygon(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  corners: number,
  angle: number,
  dent = 0,
): void {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const turn = angle + (corner * 2 * Math.PI) / corners;
    const out = radius * (corner % 2 === 1 ? 1 - dent : 1);
    pen.lineTo(x + Math.cos(turn) * out, y + Math.sin(turn) * out);
  }
  pen.closePath();
}

export function fillAndRim(pen: Pen, fill: string, rim: string, rimWidth: number): void {
  pen.fillStyle = fill;
  pen.fill();
  pen.strokeStyle = rim;
  pen.lineWidth = rimWidth;
  pen.stroke();
}

/** Gives a canvas one pixel for each of the screen's, so that it is sharp. Gives the pixel ratio. */
export function fitCanvas(canvas: HTMLCanvasElement, cssWidth: number, cssHeight: number): number {
  const width = Math.round(cssWidth * devicePixelRatio);
  const height = Math.round(cssHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return devicePixelRatio;
}

/** `margin` grows it on every side. */
export function fillObstacle(pen: Pen, { x, y, width, height, radius }: Obstacle, margin: number = 0): void {
  if (radius === 0) pen.fillRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  else {
    traceCircle(pen, x + radius, y + radius, Math.max(0, radius + margin));
    pen.fill();
  }
}

export function strokeObstacle(pen: Pen, { x, y, width, height, radius }: Obstacle, margin: number = 0): void {
  if (radius === 0) pen.strokeRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  else {
    traceCircle(pen, x + radius, y + radius, Math.max(0, radius + margin));
    pen.stroke();
  }
}
