import type { SKIN_STYLES } from '@guncircle/shared';
import { type Context2D, fillCircle, tracePolygon } from '../arena/paint.ts';

/** `half` is half the name's width. */
type TagFrame = (ctx: Context2D, half: number, accent: string, colour: string) => void;

/** Frames are drawn about the middle of a name 16 units high, and may go this far beyond its ends and its middle. */
export const FRAME_REACH = { x: 20, y: 12 };

/** Draws the right-hand end, and its mirror image. */
function atBothEnds(ctx: Context2D, draw: () => void): void {
  for (let end = 0; end < 2; end++) {
    draw();
    ctx.scale(-1, 1);
  }
}

function trace(ctx: Context2D, ...points: [x: number, y: number][]): void {
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
}

/** Each goes behind the name, with the context's fill and stroke set to the accent. None has letters or a second line. */
export const TAG_FRAMES: Record<Exclude<(typeof SKIN_STYLES.tag)[number], 'plain'>, TagFrame> = {
  plate(ctx, half, _, colour) {
    ctx.beginPath();
    ctx.roundRect(-half - 13, -10, 2 * half + 26, 20, 8);
    ctx.fill();
    atBothEnds(ctx, () => fillCircle(ctx, half + 7.5, 0, 1.8, colour));
  },

  brackets(ctx, half) {
    ctx.lineWidth = 1.8;
    atBothEnds(ctx, () => {
      for (const y of [-9.5, 9.5]) {
        trace(ctx, [half + 1, y], [half + 7, y], [half + 7, y / 2.4]);
        ctx.stroke();
      }
      trace(ctx, [half + 5, 0], [half + 15, 0]);
      ctx.stroke();
    });
  },

  glow(ctx, half, accent) {
    ctx.beginPath();
    ctx.roundRect(-half - 9, -9.5, 2 * half + 18, 19, 9.5);
    ctx.fillStyle = `${accent}30`;
    ctx.fill();
    ctx.strokeStyle = `${accent}50`;
    ctx.lineWidth = 4.5;
    ctx.stroke();
    ctx.strokeStyle = accent;
    ctx.lineWidth = 1.4;
    ctx.stroke();
    // Left on, to light the letters. A shadow is measured in pixels, whatever the context's scale.
    ctx.shadowColor = accent;
    ctx.shadowBlur = 4 * ctx.getTransform().a;
  },

  ribbon(ctx, half, accent, colour) {
    ctx.strokeStyle = colour;
    ctx.fillStyle = accent;
    ctx.lineWidth = 1;
    atBothEnds(ctx, () => {
      trace(ctx, [half, -6], [half + 19, -6], [half + 14, 2.5], [half + 19, 11], [half, 11]);
      ctx.fill();
      ctx.stroke();
    });
    ctx.fillRect(-half - 7, -10, 2 * half + 14, 19.5);
    ctx.strokeRect(-half - 7, -10, 2 * half + 14, 19.5);
  },

  poster(ctx, half, accent, colour) {
    atBothEnds(ctx, () => {
      const edge = half + 19;
      trace(
        ctx,
        [-1, -10],
        [edge, -10],
        [edge - 2, -6],
        [edge, -2],
        [edge - 2, 2],
        [edge, 6],
        [edge - 2, 10],
        [-1, 10],
      );
      ctx.fillStyle = accent;
      ctx.fill();
      ctx.fillStyle = colour;
      tracePolygon(ctx, half + 9, 0.3, 6, 10, -Math.PI / 2, 0.55);
      ctx.fill();
    });
  },
};
