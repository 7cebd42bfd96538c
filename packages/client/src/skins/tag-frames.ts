import type { SKIN_STYLES } from '@guncircle/shared';
import { fillCircle, type Pen, tracePolygon } from '../arena/paint.ts';

/** `half` is half the name's width. */
type TagFrame = (pen: Pen, half: number, accent: string, colour: string) => void;

/** Frames are drawn about the middle of a name 16 units high, and may go this far beyond its ends and its middle. */
export const FRAME_REACH = { x: 20, y: 12 };

/** Draws the right-hand end, and its mirror image. */
function atBothEnds(pen: Pen, draw: () => void): void {
  for (let end = 0; end < 2; end++) {
    draw();
    pen.scale(-1, 1);
  }
}

function trace(pen: Pen, ...points: [x: number, y: number][]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

/** Each goes behind the name, with the pen's fill and stroke set to the accent. None has letters or a second line. */
export const TAG_FRAMES: Record<Exclude<(typeof SKIN_STYLES.tag)[number], 'plain'>, TagFrame> = {
  plate(pen, half, _, colour) {
    pen.beginPath();
    pen.roundRect(-half - 13, -10, 2 * half + 26, 20, 8);
    pen.fill();
    atBothEnds(pen, () => fillCircle(pen, half + 7.5, 0, 1.8, colour));
  },

  brackets(pen, half) {
    pen.lineWidth = 1.8;
    atBothEnds(pen, () => {
      for (const y of [-9.5, 9.5]) {
        trace(pen, [half + 1, y], [half + 7, y], [half + 7, y / 2.4]);
        pen.stroke();
      }
      trace(pen, [half + 5, 0], [half + 15, 0]);
      pen.stroke();
    });
  },

  glow(pen, half, accent) {
    pen.beginPath();
    pen.roundRect(-half - 9, -9.5, 2 * half + 18, 19, 9.5);
    pen.fillStyle = `${accent}30`;
    pen.fill();
    pen.strokeStyle = `${accent}50`;
    pen.lineWidth = 4.5;
    pen.stroke();
    pen.strokeStyle = accent;
    pen.lineWidth = 1.4;
    pen.stroke();
    // Left on, to light the letters. A shadow is measured in pixels, whatever the pen's scale.
    pen.shadowColor = accent;
    pen.shadowBlur = 4 * pen.getTransform().a;
  },

  ribbon(pen, half, accent, colour) {
    pen.strokeStyle = colour;
    pen.fillStyle = accent;
    pen.lineWidth = 1;
    atBothEnds(pen, () => {
      trace(pen, [half, -6], [half + 19, -6], [half + 14, 2.5], [half + 19, 11], [half, 11]);
      pen.fill();
      pen.stroke();
    });
    pen.fillRect(-half - 7, -10, 2 * half + 14, 19.5);
    pen.strokeRect(-half - 7, -10, 2 * half + 14, 19.5);
  },

  poster(pen, half, accent, colour) {
    atBothEnds(pen, () => {
      const edge = half + 19;
      trace(
        pen,
        [-1, -10],
        [edge, -10],
        [edge - 2, -6],
        [edge, -2],
        [edge - 2, 2],
        [edge, 6],
        [edge - 2, 10],
        [-1, 10],
      );
      pen.fillStyle = accent;
      pen.fill();
      pen.fillStyle = colour;
      tracePolygon(pen, half + 9, 0.3, 6, 10, -Math.PI / 2, 0.55);
      pen.fill();
    });
  },
};
