import type { Frame } from '@guncircle/sdk';
import type { Npc } from '@guncircle/shared';
import { Camera } from './camera.ts';
import { type Context2D, fitCanvas } from './paint.ts';
import { drawFrame } from './renderer.ts';

/** Shows frames from any source on a canvas that fills the window. */
export class Viewport {
  readonly camera = new Camera();
  private drawnAt = 0;

  /** Leaves the context in world units. `speaker` is the character that is talking. */
  draw(ctx: Context2D, frame: Frame, speaker: Npc | null, now: number): void {
    const { camera } = this;
    camera.fit(innerWidth, innerHeight);
    fitCanvas(ctx.canvas, innerWidth, Math.round(camera.height * camera.scale));
    camera.follow(frame.focus, frame.terrain.size, (now - this.drawnAt) / 1000);
    this.drawnAt = now;
    drawFrame(ctx, camera, frame, speaker, now);
  }
}
