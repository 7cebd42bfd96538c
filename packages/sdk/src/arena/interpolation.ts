import {
  applyTrackChanges,
  lerp,
  TICK_RATE,
  TRACK_HEALTH,
  TRACK_PARTS,
  TRACK_TURN,
  type Track,
  type TrackChanges,
  trackTurn,
} from '@guncircle/shared';

/** Longer than any interpolation delay. */
const TICKS_KEPT = 20;
/** With no newer news, a body carries on for this long and then waits. */
const MAX_GUESS_TICKS = 4;
/** A body that has gone stays this long after it was last seen, for the bullet that killed it to arrive. */
const LINGER_TICKS = 2;

/** In a track's parts. */
interface Sample {
  tick: number;
  x: number;
  y: number;
  angle: number;
  health: number;
  look: number;
}

/** A body at some moment between snapshots. Speeds are in units a second. */
export interface Pose {
  id: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Radians. */
  angle: number;
  /** From 0 to 1. */
  health: number;
  look: number;
}

/** The tracks of one kind of body, with enough of their past to show them smoothly a little late. */
export class Interpolation {
  /** The same as the server's copy. */
  readonly tracks: Track[] = [];
  private readonly pasts = new Map<Track, Sample[]>();
  private latest = 0;

  clear(): void {
    this.tracks.length = 0;
    this.pasts.clear();
  }

  apply(changes: TrackChanges, tick: number, ticks: number): void {
    applyTrackChanges(this.tracks, changes, ticks);
    this.latest = tick;
    for (const track of this.tracks) {
      const past = this.pasts.get(track) ?? [];
      if (past.length === 0) this.pasts.set(track, past);
      past.push({ tick, x: track.x, y: track.y, angle: track.angle, health: track.health, look: track.look });
    }
    for (const [track, past] of this.pasts) {
      while (past[0] && past[0].tick < tick - TICKS_KEPT) past.shift();
      if (past.length === 0) this.pasts.delete(track);
    }
  }

  posesAt(tick: number): Pose[] {
    const poses: Pose[] = [];
    for (const [{ id }, past] of this.pasts) {
      const last = past[past.length - 1] as Sample;
      const gone = last.tick < this.latest && tick >= last.tick + LINGER_TICKS;
      if (!gone && tick >= (past[0] as Sample).tick)
        poses.push(poseAt(id, past, Math.min(tick, last.tick + MAX_GUESS_TICKS)));
    }
    return poses;
  }
}

function poseAt(id: number, past: Sample[], tick: number): Pose {
  let index = past.length - 1;
  while (index > 1 && (past[index - 1] as Sample).tick > tick) index--;
  const to = past[index] as Sample;
  const from = past[index - 1] ?? to;
  const span = to.tick - from.tick || 1;
  const share = (tick - from.tick) / span;
  const { health, look } = share < 0.5 ? from : to;
  return {
    id,
    x: lerp(from.x, to.x, share) / TRACK_PARTS,
    y: lerp(from.y, to.y, share) / TRACK_PARTS,
    vx: ((to.x - from.x) / TRACK_PARTS / span) * TICK_RATE,
    vy: ((to.y - from.y) / TRACK_PARTS / span) * TICK_RATE,
    angle:
      ((from.angle + trackTurn(from.angle, to.angle) * Math.min(1, share)) * 2 * Math.PI) / (TRACK_TURN * TRACK_PARTS),
    health: health / TRACK_HEALTH,
    look,
  };
}
