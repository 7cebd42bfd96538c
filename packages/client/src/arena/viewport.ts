import type { Frame } from '@guncircle/sdk';
import { Camera } from './camera.ts';
import { type Context2D, fitCanvas } from './paint.ts';
import { drawFrame } from './renderer.ts';

/** Shows frames from any source on a canvas that fills the window. */
export class Viewport {
  readonly camera = new Camera();
  private drawnAt = 0;

  /** Leaves the context in world units. */
  draw(ctx: Context2D, frame: Frame, now: number): void {
    const { camera } = this;
    camera.fit(innerWidth, innerHeight);
    fitCanvas(ctx.canvas, innerWidth, Math.round(camera.height * camera.scale));
    camera.follow(frame.focus, frame.terrain.size, (now - this.drawnAt) / 1000);
    this.drawnAt = now;
    drawFrame(ctx, camera, frame, now);
  }
}
