import { noise, type SKIN_STYLES } from '@guncircle/shared';
import { fillCircle, type Pen, traceCircle, tracePolygon } from '../arena/paint.ts';

type Pattern = (pen: Pen, accent: string, colour: string) => void;

/** Patterns are drawn on a circle of this radius about the origin, with the pen's fill and stroke set to the accent. */
export const PATTERN_RADIUS = 18;

function strokeLine(pen: Pen, ...points: [x: number, y: number][]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

export const BODY_PATTERNS: Record<Exclude<(typeof SKIN_STYLES.body)[number], 'plain'>, Pattern> = {
  stripes(pen) {
    pen.rotate(-0.5);
    for (const x of [-6, 1.5]) pen.fillRect(x, -20, 4.5, 40);
  },

  rings(pen, accent, colour) {
    for (const [place, radius] of [14.5, 11, 7.5, 4].entries())
      fillCircle(pen, 0, 0, radius, place % 2 ? colour : accent);
  },

  dots(pen, accent) {
    for (let row = -2; row <= 2; row++) {
      for (let column = -2; column <= 2; column++)
        fillCircle(pen, (column + (row & 1) / 2) * 10, row * 8.7, 2.7, accent);
    }
  },

  slashes(pen) {
    pen.rotate(Math.PI / 4);
    for (let x = -25; x < 20; x += 11) pen.fillRect(x, -20, 5.5, 40);
  },

  camo(pen, accent) {
    for (let patch = 0; patch < 13; patch++) {
      // The golden angle spreads the patches evenly.
      const x = Math.cos(patch * 2.4) * 5 * Math.sqrt(patch + 0.5);
      const y = Math.sin(patch * 2.4) * 5 * Math.sqrt(patch + 0.5);
      pen.fillStyle = accent;
      pen.globalAlpha = patch % 2 ? 0.45 : 1;
      pen.beginPath();
      pen.ellipse(x, y, 5, 2.2, -0.4, 0, 2 * Math.PI);
      pen.ellipse(x + noise(patch, 1) * 5 - 2.5, y + 2, 3.2, 2, -0.4, 0, 2 * Math.PI);
      pen.fill();
    }
  },

  honeycomb(pen) {
    for (let row = -2; row <= 2; row++) {
      for (let column = -2; column <= 2; column++) {
        pen.globalAlpha = 0.6 + 0.4 * noise(row + 2, column + 2);
        tracePolygon(pen, (column + (row & 1) / 2) * 9.6, row * 8.3, 4.7, 6, Math.PI / 6);
        pen.fill();
      }
    }
  },

  stars(pen, accent) {
    const nebula = pen.createRadialGradient(-8, 9, 0, -8, 9, 22);
    nebula.addColorStop(0, `${accent}b0`);
    nebula.addColorStop(1, `${accent}00`);
    pen.fillStyle = nebula;
    pen.fillRect(-20, -20, 40, 40);
    for (let star = 0; star < 26; star++)
      fillCircle(pen, noise(star, 1) * 36 - 18, noise(star, 2) * 36 - 18, 0.3 + noise(star, 3) * 0.5, '#fff');
    for (const [x, y, size] of [
      [-7, -7, 6],
      [3, 10, 4],
      [7, -10, 3],
    ] as const) {
      tracePolygon(pen, x, y, size, 8, 0, 0.75);
      pen.fill();
    }
  },

  sunburst(pen, accent, colour) {
    pen.globalAlpha = 0.55;
    tracePolygon(pen, 0, 0, 19, 24, Math.PI / 12, 0.45);
    pen.fill();
    pen.globalAlpha = 1;
    tracePolygon(pen, 0, 0, 18, 24, 0, 0.5);
    pen.fill();
    fillCircle(pen, 0, 0, 9, colour);
    const core = pen.createRadialGradient(-2, -2, 0, 0, 0, 7.5);
    core.addColorStop(0, '#fff');
    core.addColorStop(1, accent);
    pen.fillStyle = core;
    traceCircle(pen, 0, 0, 7.5);
    pen.fill();
  },

  terminal(pen, accent) {
    pen.lineWidth = 2.2;
    strokeLine(pen, [-10, -4.5], [-5, 0], [-10, 4.5]);
    pen.fillRect(-2.5, 3, 7, 2.2);
    pen.globalAlpha = 0.6;
    pen.lineWidth = 1;
    for (const side of [-1, 1]) {
      strokeLine(pen, [-18 * side, 13 * side], [-9 * side, 13 * side], [-5 * side, 9.5 * side], [0, 9.5 * side]);
      strokeLine(pen, [3 * side, 18 * side], [3 * side, 14 * side], [7 * side, 10.5 * side]);
      fillCircle(pen, 1 * side, 9.5 * side, 1.4, accent);
      fillCircle(pen, 8 * side, 9.7 * side, 1.4, accent);
    }
  },
};
