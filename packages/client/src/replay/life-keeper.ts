import type { ArenaEvent, Frame, LiveFrame } from '@guncircle/sdk';
import { type Life, LifeRecorder, Playback } from '@guncircle/sdk/replay';
import type { Content } from '@guncircle/shared';
import { secondsToTicks, TICK_MS } from '@guncircle/shared';
import { Tape } from '@guncircle/shared/replay';
import { translateContent } from '@guncircle/shared/words';
import type { Aftermath } from '../hud/aftermath.ts';
import { modeCalled } from '../rooms/modes.ts';
import { noKillCam } from '../settings/preferences.ts';

/** The recording goes on for this long after a death, since others are shown a little late. */
const AFTER_MS = 350;
const BEFORE_TICKS = secondsToTicks(3);
/** It slows down this long before the death. */
const SLOW = { ticks: secondsToTicks(0.4), speed: 0.3 };

/** Records each of the player's lives, and plays the end of one again. */
export class LifeKeeper {
  private readonly content: Content;
  private readonly aftermath: Aftermath;
  private recorder: LifeRecorder | null = null;
  private death: { tick: number; at: number } | null = null;
  private showing: { playback: Playback; player: number; tick: number; slowFrom: number; at: number } | null = null;

  constructor(aftermath: Aftermath, content: Content) {
    this.content = content;
    this.aftermath = aftermath;
  }

  note(event: ArenaEvent): void {
    this.recorder?.note(event);
  }

  /** Takes each live frame. Gives the one to draw in its place, while the kill-cam plays. */
  see(frame: LiveFrame, now: number): Frame | null {
    const { alive } = frame.self;
    if (this.recorder?.terrain !== frame.terrain) this.recorder = this.death = null;
    if (this.recorder && !alive) this.death ??= { tick: frame.tick, at: now };
    if (this.recorder && this.death && (alive || now > this.death.at + AFTER_MS))
      this.end(this.recorder, this.death.tick, frame, now);
    if (alive) this.recorder ??= new LifeRecorder(frame);
    this.recorder?.see(frame);
    const { showing, aftermath } = this;
    if (!showing) return null;
    showing.tick += ((now - showing.at) / TICK_MS) * (showing.tick < showing.slowFrom ? 1 : SLOW.speed);
    showing.at = now;
    if (
      !alive &&
      aftermath.isKillCam.value &&
      frame.match.phase !== 'over' &&
      showing.tick < showing.playback.tape.lastTick
    )
      return showing.playback.frameAt(showing.tick, showing.player);
    this.showing = null;
    aftermath.isKillCam.value = false;
    return null;
  }

  private end(recorder: LifeRecorder, diedAt: number, { match, self, viewer }: LiveFrame, now: number): void {
    const { id, name, unit } = modeCalled(match.mode);
    const life: Life = recorder.finish({ id, name, unit }, Date.now(), this.content);
    this.recorder = this.death = null;
    if (life.blocks.length === 0) return;
    this.aftermath.keep.value = match.isScored ? null : async () => (await import('./save-life.ts')).saveLife(life);
    if (noKillCam.value || !(viewer.death?.killer || viewer.death?.means)) return;
    const tape = new Tape(translateContent(life.header));
    for (const block of life.blocks.slice(life.lateKey)) tape.append(block);
    const tick = Math.max(tape.firstTick, diedAt - BEFORE_TICKS);
    this.showing = { playback: new Playback(tape), player: self.id, tick, slowFrom: diedAt - SLOW.ticks, at: now };
    this.aftermath.isKillCam.value = true;
  }
}
