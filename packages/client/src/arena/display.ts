import type { ArenaEvent, Frame, FrameSource, LiveFrame } from '@guncircle/sdk';
import type { Point } from '@guncircle/shared';
import { drawReticle } from '../controls/reticle.ts';
import { HudModel } from '../hud/hud-model.ts';
import { drawPointer } from '../outposts/draw-outposts.ts';
import { HitMarks } from './hit-marks.ts';
import type { Context2D } from './paint.ts';
import { Viewport } from './viewport.ts';

/** What is aimed with: a stick's angle, or else the mouse's position in the world. */
export interface Aim {
  stickAngle: number | null;
  pointer: Point | null;
}

/** Shows a source's frames and events, on the canvas and in the HUD. It knows of no connection and no input. */
export class Display {
  readonly viewport = new Viewport();
  readonly hud: HudModel;
  /** Takes each frame, and may give another to draw in its place. */
  standIn: ((frame: LiveFrame, now: number) => Frame | null) | undefined;
  private readonly source: FrameSource<LiveFrame>;
  private readonly marks = new HitMarks();

  constructor(source: FrameSource<LiveFrame>, act: HudModel['act'], chat?: HudModel['chat']) {
    this.source = source;
    this.hud = new HudModel(source.frame, act, chat);
  }

  note(event: ArenaEvent, now: number): void {
    this.marks.note(event, now);
    this.hud.note(event, now);
  }

  draw(ctx: Context2D, { stickAngle, pointer }: Aim, now: number): void {
    this.source.advance(now);
    const { frame } = this.source;
    const { self } = frame;
    const { camera } = this.viewport;
    this.viewport.draw(ctx, this.standIn?.(frame, now) ?? frame, now);
    const hint = this.hud.outposts.hint.peek();
    if (hint) drawPointer(ctx, self, hint);
    const reticle = stickAngle !== null && self.alive ? drawReticle(ctx, self, stickAngle, 1 / camera.scale) : null;
    this.marks.draw(ctx, self, stickAngle === null ? pointer : reticle, now);
    this.hud.update(frame, camera, now);
  }
}
