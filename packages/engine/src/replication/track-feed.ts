import {
  advanceTrack,
  coast,
  startTrack,
  TRACK_HEALTH,
  TRACK_PARTS,
  TRACK_TURN,
  type Track,
  type TrackChanges,
  trackTurn,
} from '@guncircle/shared';
import type { Tracked } from '../world/entity-types.ts';
import type { EntityState, TrackValues } from './entity-state-cache.ts';

/** Healing is sent in steps this large, since nobody needs to see each point of it. */
const HEALING_STEP = 4;
/** Up to 0.7 on each axis keeps a track within one unit of the truth. */
export const TOLERANCE = Math.floor(0.7 * TRACK_PARTS);

const PART_BITS = 31 - Math.clz32(TRACK_PARTS);
const toWhole = (parts: number): number => (parts + TRACK_PARTS / 2) >> PART_BITS;

/** Most lists in most snapshots are empty, so they share this one. It is never added to. */
const NONE: never[] = [];

let lastMark = 0;

/**
 * Keeps one client's tracks in step with the entities that it may see. For each snapshot, call `begin`, then `keep` or
 * `drop` for each of `states` in turn, then `admit` for any that are not `isTracked`. `changes` then has the result.
 */
export class TrackFeed {
  /** The same as the client's. */
  readonly tracks: Track[] = [];
  /** The state behind each track. */
  readonly states: EntityState[] = [];
  readonly changes: TrackChanges = { left: NONE, deltas: [], health: NONE, looks: NONE, arrivals: NONE };
  private mark = 0;
  private ticks = 0;

  begin(ticks: number): void {
    const { changes } = this;
    changes.left = changes.health = changes.looks = changes.arrivals = NONE;
    // It shrinks in `drop`.
    while (changes.deltas.length < 3 * this.tracks.length) changes.deltas.push(0);
    lastMark = (lastMark % 2 ** 30) + 1;
    this.mark = lastMark;
    this.ticks = ticks;
  }

  /** Corrects a track if the client's guess is off by more than `tolerance` parts. */
  keep(index: number, told: TrackValues, tolerance: number): void {
    const { ticks, changes } = this;
    const track = this.tracks[index] as Track;
    (this.states[index] as EntityState).mark = this.mark;
    const offX = told.fineX - coast(track.x, track.vx, ticks);
    const offY = told.fineY - coast(track.y, track.vy, ticks);
    const offAngle = trackTurn(coast(track.angle, track.spin, ticks), told.angle);
    // All ones or all zeros. Whether a track is off is a coin toss, on which a branch would be slow.
    const isOff =
      ((tolerance - Math.abs(offX)) | (tolerance - Math.abs(offY)) | (2 * tolerance - Math.abs(offAngle))) >> 31;
    const x = toWhole(offX) & isOff;
    const y = toWhole(offY) & isOff;
    const angle = toWhole(offAngle) & isOff;
    changes.deltas[3 * index] = x;
    changes.deltas[3 * index + 1] = y;
    changes.deltas[3 * index + 2] = angle;
    advanceTrack(track, x, y, angle, ticks);
    if (told.health !== track.health || told.look !== track.look) this.update(index, told);
  }

  /** The next state takes this index. */
  drop(index: number): void {
    const { changes, states, tracks } = this;
    (states[index] as EntityState).mark = this.mark;
    changes.left = [index + changes.left.length, ...changes.left];
    states.splice(index, 1);
    tracks.splice(index, 1);
    for (let field = 0; field < 3; field++) changes.deltas.pop();
  }

  /** That of its track, or -1. */
  indexOf(entity: Tracked): number {
    const { states } = this;
    let index = states.length - 1;
    while (index >= 0 && (states[index] as EntityState).entity !== entity) index--;
    return index;
  }

  /** True too for one that was dropped just now. */
  isTracked(state: EntityState): boolean {
    return state.mark === this.mark;
  }

  admit(state: EntityState, { fineX, fineY, angle, health, look }: TrackValues): void {
    const { id } = state.entity;
    const arrival = { id, x: toWhole(fineX), y: toWhole(fineY), angle: toWhole(angle) % TRACK_TURN, health, look };
    this.changes.arrivals = [...this.changes.arrivals, arrival];
    this.states.push(state);
    this.tracks.push(startTrack(arrival));
  }

  private update(index: number, { health, look }: TrackValues): void {
    const { changes } = this;
    const track = this.tracks[index] as Track;
    const isHealed = health > track.health && health >= Math.min(TRACK_HEALTH, track.health + HEALING_STEP);
    if (health < track.health || isHealed) {
      changes.health = [...changes.health, { index, value: health }];
      track.health = health;
    }
    if (look !== track.look) {
      changes.looks = [...changes.looks, { index, value: look ^ track.look }];
      track.look = look;
    }
  }
}
