import { Listeners } from '@guncircle/sdk';
import { Playback, type ReplayFrame } from '@guncircle/sdk/replay';
import { clamp, TICK_RATE } from '@guncircle/shared';
import { STEP_TICKS, type Tape } from '@guncircle/shared/replay';
import { signal } from '@preact/signals';
import type { Context2D } from '../arena/paint.ts';
import { drawFrame } from '../arena/renderer.ts';
import { forWholeMap } from '../screen/whole-map.ts';
import { drawHeat, type Heat, heatOf } from './heat.ts';
import { ReplayCamera } from './replay-camera.ts';
import { drawSketch } from './sketch.ts';

/** The panels are text, and follow less often than the canvas. */
const REFRESH_MS = 100;
/** From further off than this, in CSS pixels to a unit, bodies are drawn larger than life. */
const FAR_SCALE = 0.28;

/** The whole map, a camera that goes where it is put, or a player's id. */
export type View = 'whole' | 'free' | number;

/** Where a replay has got to, and how it is looked at. */
export class ReplayPlayer {
  readonly tape: Tape;
  readonly camera = new ReplayCamera();
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly view;
  readonly showsHeat = signal(false);
  /** A recent one, for the panels. */
  readonly frame;
  /** Each, once it is drawn. */
  readonly frames = new Listeners<ReplayFrame>();
  /** The ticks before and after play has moved on. A seek is not told. */
  readonly played = new Listeners<[from: number, to: number]>();
  tick: number;
  private readonly playback: Playback;
  private heat: Heat | undefined;
  private drawnAt: number | null = null;
  private refreshedAt = -Infinity;

  constructor(tape: Tape) {
    this.tape = tape;
    this.playback = new Playback(tape);
    this.tick = tape.firstTick;
    this.view = signal<View>(tape.header.viewer ?? 'whole');
    this.frame = signal(this.playback.frameAt(this.tick, 0));
  }

  get followedId(): number {
    const { value } = this.view;
    return typeof value === 'number' ? value : 0;
  }

  secondsAt(tick: number): number {
    return (tick - this.tape.firstTick) / TICK_RATE;
  }

  tickAt(seconds: number): number {
    return this.tape.firstTick + seconds * TICK_RATE;
  }

  seek(tick: number): void {
    this.tick = clamp(tick, this.tape.firstTick, this.tape.lastTick);
    this.frame.value = this.playback.frameAt(this.tick, this.followedId);
  }

  /** By recorded frames. */
  step(count: number): void {
    this.isPlaying.value = false;
    this.seek(this.tape.scenesAt(this.tick)[0].tick + count * STEP_TICKS);
  }

  toggle(): void {
    if (!this.isPlaying.value && this.tick >= this.tape.lastTick) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Plays on from a moment, following someone if they are named. */
  watch(tick: number, player: number): void {
    if (this.tape.members.has(player)) this.view.value = player;
    this.seek(tick);
    this.isPlaying.value = true;
  }

  /** Moves time on, and draws. `width` and `height` are the picture's, in CSS pixels. */
  draw(ctx: Context2D, width: number, height: number, now: number): void {
    const { tape, camera } = this;
    const from = this.tick;
    // A hidden tab has no frames, and must miss nothing.
    const seconds = Math.min(0.25, (now - (this.drawnAt ?? now)) / 1000);
    this.drawnAt = now;
    if (this.isPlaying.value) this.tick = Math.min(tape.lastTick, from + seconds * TICK_RATE * this.speed.value);
    if (this.tick > from) this.played.emit([from, this.tick]);
    if (this.tick >= tape.lastTick) this.isPlaying.value = false;
    const frame = this.playback.frameAt(this.tick, this.followedId);
    const view = this.view.value;
    camera.aim(typeof view === 'number' ? frame.focus : view, frame.terrain.size, width, height);
    drawFrame(
      ctx,
      camera,
      camera.scale < FAR_SCALE ? forWholeMap(frame, camera.scale) : frame,
      (this.tick * 1000) / TICK_RATE,
    );
    if (this.showsHeat.value) {
      this.heat ??= heatOf(tape);
      drawHeat(ctx, this.heat, 1 / camera.scale);
    }
    const sketch = frame.scene.sketches.find(({ player }) => player === view);
    if (sketch) drawSketch(ctx, sketch, 1 / camera.scale);
    this.frames.emit(frame);
    if (now < this.refreshedAt + REFRESH_MS) return;
    this.refreshedAt = now;
    this.frame.value = frame;
  }
}
