import {
  applyTrackChanges,
  BLIP_GRAIN,
  BLIP_TICKS,
  lerp,
  TRACK_PARTS,
  type Track,
  type TrackChanges,
} from '@guncircle/shared';
import type { ZombieView } from '../api.ts';

export type Dot = Pick<ZombieView, 'id' | 'x' | 'y'>;

/** The share of its distance from the latest guess that a dot keeps each tick. */
const GAP_KEPT = 0.92;
const UNITS_PER_PART = BLIP_GRAIN / TRACK_PARTS;

/** Zombies or allies for the mini-map: exact ones in view, and beyond it coarse blips that glide between updates. */
export class Radar {
  /** The same as the server's copy, in blip units. */
  readonly tracks: Track[] = [];
  private updatedAt = 0;
  private shownAt = 0;
  private dots = new Map<number, Dot>();

  clear(): void {
    this.tracks.length = 0;
  }

  apply(changes: TrackChanges, tick: number): void {
    applyTrackChanges(this.tracks, changes, tick - this.updatedAt);
    this.updatedAt = tick;
  }

  dotsAt(tick: number, inView: readonly Dot[]): Dot[] {
    const ahead = Math.min(tick - this.updatedAt, 2 * BLIP_TICKS);
    const kept = GAP_KEPT ** Math.max(0, tick - this.shownAt);
    const dots = new Map<number, Dot>();
    for (const { id, x, y, vx, vy } of this.tracks) {
      const guess = { x: (x + vx * ahead) * UNITS_PER_PART, y: (y + vy * ahead) * UNITS_PER_PART };
      const last = this.dots.get(id) ?? guess;
      dots.set(id, { id, x: lerp(guess.x, last.x, kept), y: lerp(guess.y, last.y, kept) });
    }
    for (const zombie of inView) dots.set(zombie.id, zombie);
    this.dots = dots;
    this.shownAt = tick;
    return [...dots.values()];
  }
}
