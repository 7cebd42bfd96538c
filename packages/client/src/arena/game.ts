import { type Connection, Listeners, type LiveFrame } from '@guncircle/sdk';
import type { Point } from '@guncircle/shared';
import { PlayerActions } from '../controls/player-actions.ts';
import { PlayerControls } from '../controls/player-controls.ts';
import { drawReticle } from '../controls/reticle.ts';
import { HudModel } from '../hud/hud-model.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import { drawPointer } from '../outposts/draw-outposts.ts';
import { speakingNpc } from '../person-chat/talk.ts';
import { HitMarks } from './hit-marks.ts';
import { LiveSource } from './live-source.ts';
import type { Context2D } from './paint.ts';
import { Viewport } from './viewport.ts';

const closeMinigame = (): void => activeMinigame.peek()?.close();

/** The loop of live play. Each animation frame it reads the controls, takes a frame from the source, and shows it. */
export class Game {
  readonly connection: Connection;
  readonly hud: HudModel;
  readonly actions: PlayerActions;
  readonly controls: PlayerControls;
  /** Each frame, once it is drawn. */
  readonly frames = new Listeners<LiveFrame>();
  private readonly source: LiveSource;
  private readonly viewport = new Viewport();
  private readonly marks = new HitMarks();

  constructor(connection: Connection) {
    this.connection = connection;
    this.source = new LiveSource(connection);
    this.hud = new HudModel(connection, this.source.frame);
    this.actions = new PlayerActions(connection, this.hud);
    this.controls = new PlayerControls(this.actions, {
      camera: this.viewport.camera,
      position: () => this.source.frame.self,
      control: (controls) => connection.control(controls),
    });
  }

  /** Gives a function that stops it. */
  start(canvas: HTMLCanvasElement): () => void {
    const stopped = new AbortController();
    const ctx = canvas.getContext('2d', { alpha: false }) as Context2D;
    this.controls.listen(canvas, stopped.signal);
    document.addEventListener('visibilitychange', () => this.source.suspend(), { signal: stopped.signal });
    const { events, dialogue, statusChanges } = this.connection;
    const subscriptions = [
      events.add((event) => {
        this.marks.note(event, performance.now());
        this.hud.note(event, performance.now());
        if (event.type === 'death') closeMinigame();
      }),
      dialogue.add((message) => {
        if (message.type === 'found') this.hud.outposts.announce(`${message.room} chest`, message.gains);
      }),
      statusChanges.add(closeMinigame),
    ];
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      this.draw(ctx, now);
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      closeMinigame();
      for (const unsubscribe of subscriptions) unsubscribe();
      stopped.abort();
    };
  }

  private draw(ctx: Context2D, now: number): void {
    this.controls.poll(now);
    this.source.advance(now);
    const { frame } = this.source;
    this.viewport.draw(ctx, frame, speakingNpc(), now);
    const hint = this.hud.outposts.hint.peek();
    if (hint) drawPointer(ctx, frame.self, hint);
    this.marks.draw(ctx, frame.self, this.drawAim(ctx, frame), now);
    this.hud.update(frame, this.viewport.camera, now);
    this.frames.emit(frame);
  }

  /** Gives the point that is aimed at. */
  private drawAim(ctx: Context2D, { self }: LiveFrame): Point | null {
    const { stickAngle, pointer } = this.controls;
    if (stickAngle === null) return pointer;
    return self.alive ? drawReticle(ctx, self, stickAngle, 1 / this.viewport.camera.scale) : null;
  }
}
