import { noise, type SKIN_STYLES } from '@guncircle/shared';
import { type Context2D, fillCircle, traceCircle, tracePolygon } from '../arena/paint.ts';

type Pattern = (ctx: Context2D, accent: string, colour: string) => void;

/** Patterns are drawn on a circle of this radius about the origin, with the context's fill and stroke set to the accent. */
export const PATTERN_RADIUS = 18;

function strokeLine(ctx: Context2D, ...points: [x: number, y: number][]): void {
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
  ctx.stroke();
}

export const BODY_PATTERNS: Record<Exclude<(typeof SKIN_STYLES.body)[number], 'plain'>, Pattern> = {
  stripes(ctx) {
    ctx.rotate(-0.5);
    for (const x of [-6, 1.5]) ctx.fillRect(x, -20, 4.5, 40);
  },

  rings(ctx, accent, colour) {
    for (const [index, radius] of [14.5, 11, 7.5, 4].entries())
      fillCircle(ctx, 0, 0, radius, index % 2 ? colour : accent);
  },

  dots(ctx, accent) {
    for (let row = -2; row <= 2; row++) {
      for (let column = -2; column <= 2; column++)
        fillCircle(ctx, (column + (row & 1) / 2) * 10, row * 8.7, 2.7, accent);
    }
  },

  slashes(ctx) {
    ctx.rotate(Math.PI / 4);
    for (let x = -25; x < 20; x += 11) ctx.fillRect(x, -20, 5.5, 40);
  },

  camo(ctx, accent) {
    for (let patch = 0; patch < 13; patch++) {
      // The golden angle spreads the patches evenly.
      const x = Math.cos(patch * 2.4) * 5 * Math.sqrt(patch + 0.5);
      const y = Math.sin(patch * 2.4) * 5 * Math.sqrt(patch + 0.5);
      ctx.fillStyle = accent;
      ctx.globalAlpha = patch % 2 ? 0.45 : 1;
      ctx.beginPath();
      ctx.ellipse(x, y, 5, 2.2, -0.4, 0, 2 * Math.PI);
      ctx.ellipse(x + noise(patch, 1) * 5 - 2.5, y + 2, 3.2, 2, -0.4, 0, 2 * Math.PI);
      ctx.fill();
    }
  },

  honeycomb(ctx) {
    for (let row = -2; row <= 2; row++) {
      for (let column = -2; column <= 2; column++) {
        ctx.globalAlpha = 0.6 + 0.4 * noise(row + 2, column + 2);
        tracePolygon(ctx, (column + (row & 1) / 2) * 9.6, row * 8.3, 4.7, 6, Math.PI / 6);
        ctx.fill();
      }
    }
  },

  stars(ctx, accent) {
    const nebula = ctx.createRadialGradient(-8, 9, 0, -8, 9, 22);
    nebula.addColorStop(0, `${accent}b0`);
    nebula.addColorStop(1, `${accent}00`);
    ctx.fillStyle = nebula;
    ctx.fillRect(-20, -20, 40, 40);
    for (let star = 0; star < 26; star++)
      fillCircle(ctx, noise(star, 1) * 36 - 18, noise(star, 2) * 36 - 18, 0.3 + noise(star, 3) * 0.5, '#fff');
    for (const [x, y, size] of [
      [-7, -7, 6],
      [3, 10, 4],
      [7, -10, 3],
    ] as const) {
      tracePolygon(ctx, x, y, size, 8, 0, 0.75);
      ctx.fill();
    }
  },

  sunburst(ctx, accent, colour) {
    ctx.globalAlpha = 0.55;
    tracePolygon(ctx, 0, 0, 19, 24, Math.PI / 12, 0.45);
    ctx.fill();
    ctx.globalAlpha = 1;
    tracePolygon(ctx, 0, 0, 18, 24, 0, 0.5);
    ctx.fill();
    fillCircle(ctx, 0, 0, 9, colour);
    const core = ctx.createRadialGradient(-2, -2, 0, 0, 0, 7.5);
    core.addColorStop(0, '#fff');
    core.addColorStop(1, accent);
    ctx.fillStyle = core;
    traceCircle(ctx, 0, 0, 7.5);
    ctx.fill();
  },

  terminal(ctx, accent) {
    ctx.lineWidth = 2.2;
    strokeLine(ctx, [-10, -4.5], [-5, 0], [-10, 4.5]);
    ctx.fillRect(-2.5, 3, 7, 2.2);
    ctx.globalAlpha = 0.6;
    ctx.lineWidth = 1;
    for (const side of [-1, 1]) {
      strokeLine(ctx, [-18 * side, 13 * side], [-9 * side, 13 * side], [-5 * side, 9.5 * side], [0, 9.5 * side]);
      strokeLine(ctx, [3 * side, 18 * side], [3 * side, 14 * side], [7 * side, 10.5 * side]);
      fillCircle(ctx, 1 * side, 9.5 * side, 1.4, accent);
      fillCircle(ctx, 8 * side, 9.7 * side, 1.4, accent);
    }
  },
};
