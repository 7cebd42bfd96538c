import {
  applyTrackChanges,
  clamp,
  lerp,
  THRUST_SPEED,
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
const SAMPLES_KEPT = 16;
/** With no newer snapshot, a body carries on for this long and then waits. */
const MAX_GUESS_TICKS = 4;
/** A body that has gone stays this long after it was last seen, for the bullet that killed it to arrive. */
const LINGER_TICKS = 2;

/** More than any body travels in a tick, along both axes together and in a track's parts. */
const LEAP = 4 * THRUST_SPEED * TRACK_PARTS;

/** In a track's parts. */
interface Sample {
  tick: number;
  x: number;
  y: number;
  angle: number;
  health: number;
  look: number;
  changedAt: number;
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
  /** The tick at which it came into view, or at which the timed bits of its look last changed. */
  changedAt: number;
}

/** The latest samples of one track, in a ring. */
interface Past {
  id: number;
  samples: Sample[];
  /** How many it has ever had. */
  count: number;
  /** The tick of the first of those. */
  since: number;
}

const sampleAt = ({ samples }: Past, index: number): Sample => samples[index % SAMPLES_KEPT] as Sample;

/** The tracks of one kind of body, with enough of their past to show them smoothly a little late. */
export class Interpolation {
  /** The same as the server's copy. */
  readonly tracks: Track[] = [];
  /** One for each track. */
  private readonly pasts: Past[] = [];
  /** Of tracks that have ended, but may still show. The oldest is first. */
  private readonly ended: Past[] = [];

  private readonly timedBits: number;

  constructor(timedBits: number = 0) {
    this.timedBits = timedBits;
  }

  clear(): void {
    this.tracks.length = this.pasts.length = this.ended.length = 0;
  }

  apply(changes: TrackChanges, tick: number, ticks: number): void {
    const { tracks, pasts, ended } = this;
    applyTrackChanges(tracks, changes, ticks);
    while (ended[0] && sampleAt(ended[0], ended[0].count - 1).tick < tick - TICKS_KEPT) ended.shift();
    for (const index of changes.left) ended.push(...pasts.splice(index, 1));
    for (let index = 0; index < tracks.length; index++) {
      const { id, x, y, angle, health, look } = tracks[index] as Track;
      if (index === pasts.length) pasts.push({ id, samples: [], count: 0, since: tick });
      const past = pasts[index] as Past;
      const last = past.count > 0 ? sampleAt(past, past.count - 1) : null;
      const changedAt = last && ((last.look ^ look) & this.timedBits) === 0 ? last.changedAt : tick;
      past.samples[past.count++ % SAMPLES_KEPT] = { tick, x, y, angle, health, look, changedAt };
    }
  }

  posesAt(tick: number): Pose[] {
    const poses: Pose[] = [];
    for (const past of this.ended) {
      const isShown = tick >= past.since && tick < sampleAt(past, past.count - 1).tick + LINGER_TICKS;
      if (isShown) poses.push(poseAt(past, tick));
    }
    for (const past of this.pasts) if (tick >= past.since) poses.push(poseAt(past, tick));
    return poses;
  }
}

function poseAt(past: Past, wanted: number): Pose {
  const { id, count } = past;
  const oldest = Math.max(0, count - SAMPLES_KEPT);
  const tick = clamp(wanted, sampleAt(past, oldest).tick, sampleAt(past, count - 1).tick + MAX_GUESS_TICKS);
  let index = count - 1;
  while (index > oldest + 1 && sampleAt(past, index - 1).tick > tick) index--;
  const after = sampleAt(past, index);
  const before = sampleAt(past, Math.max(oldest, index - 1));
  // One who has teleported is at one pad and then at the other, and never between.
  const hasLeapt = Math.abs(after.x - before.x) + Math.abs(after.y - before.y) > LEAP * (after.tick - before.tick + 1);
  const from = hasLeapt && tick >= after.tick ? after : before;
  const to = hasLeapt && tick < after.tick ? before : after;
  const span = to.tick - from.tick || 1;
  const share = (tick - from.tick) / span;
  const { health, look, changedAt } = share < 0.5 ? from : to;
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
    changedAt,
  };
}
