import type { Ballistics } from '../arena/gun-system.ts';
import type { Point } from '../math/geometry.ts';
import type { Layout } from './bits.ts';
import { int, list, referenced, smallNumber } from './layouts.ts';

/** On the wire, an angle has this many steps to a turn. */
export const TRACK_TURN = 256;
/** A track counts in this many parts of a unit or of a step, so that it is all whole numbers. */
export const TRACK_PARTS = 256;
/** A track's health at its fullest. */
export const TRACK_HEALTH = 63;

/** A body as it first appears. */
interface Arrival {
  id: number;
  x: number;
  y: number;
  angle: number;
  health: number;
  /** Whatever else shows, packed into one number. */
  look: number;
}

/**
 * What a client knows of a moving body. Server and client both let it coast at its last known speed,
 * so only the difference from that guess needs sending. Positions, angles and speeds are in parts.
 */
export interface Track extends Arrival {
  vx: number;
  vy: number;
  spin: number;
  /** Ticks since it was last corrected. */
  coasted: number;
  /** How its last shot flew. */
  ballistics: Ballistics | null;
}

/** The difference between a coasting track and the truth. */
export interface Delta {
  x: number;
  y: number;
  angle: number;
}

/** A new value for the thing at an index of a list. */
export interface Update {
  index: number;
  value: number;
}

/** Applied in this order. Indexes refer to the list as it stands at that step. */
export interface TrackChanges {
  /** From the highest index down. */
  left: number[];
  /** One for each track that stays. */
  deltas: (Delta | null)[];
  health: Update[];
  looks: Update[];
  arrivals: Arrival[];
}

/** Most of a snapshot, so it is one plain loop that builds nothing when it writes. */
const deltasLayout: Layout<(Delta | null)[]> = (wire, values) => {
  const count = wire.uint(values?.length);
  const deltas = values ?? [];
  for (let index = 0; index < count; index++) {
    const delta = wire.flag(deltas[index] !== null) ? (deltas[index] ?? { x: 0, y: 0, angle: 0 }) : null;
    deltas[index] = delta;
    if (!delta) continue;
    delta.x = int(wire, delta.x);
    delta.y = int(wire, delta.y);
    delta.angle = int(wire, delta.angle);
  }
  return deltas;
};

const healthLayout: Layout<Update> = (wire, value) => ({
  index: smallNumber(wire, value?.index),
  value: wire.bits(value?.value, 6),
});

const updateLayout: Layout<Update> = (wire, value) => ({
  index: smallNumber(wire, value?.index),
  value: wire.uint(value?.value, 2),
});

const arrivalLayout: Layout<Arrival> = (wire, value) => ({
  id: wire.uint(value?.id, 7),
  x: wire.uint(value?.x, 11),
  y: wire.uint(value?.y, 11),
  angle: wire.bits(value?.angle, 8),
  health: wire.bits(value?.health, 6),
  look: wire.uint(value?.look, 2),
});

export const trackChangesLayout: Layout<TrackChanges> = (wire, value) => ({
  left: list(wire, value?.left, smallNumber),
  deltas: deltasLayout(wire, value?.deltas),
  health: list(wire, value?.health, healthLayout),
  looks: list(wire, value?.looks, updateLayout),
  arrivals: list(wire, value?.arrivals, arrivalLayout),
});

/** Both sides run this on the same changes, which keeps their lists of tracks identical. */
export function applyTrackChanges(tracks: Track[], changes: TrackChanges, ticks: number): void {
  removeAt(tracks, changes.left);
  for (let index = 0; index < tracks.length; index++) {
    advanceTrack(tracks[index] as Track, referenced(changes.deltas, index), ticks);
  }
  for (const { index, value } of changes.health) referenced(tracks, index).health = value;
  for (const { index, value } of changes.looks) referenced(tracks, index).look = value;
  for (const { id, x, y, angle, health, look } of changes.arrivals) {
    tracks.push({
      id,
      x: x * TRACK_PARTS,
      y: y * TRACK_PARTS,
      angle: angle * TRACK_PARTS,
      health,
      look,
      vx: 0,
      vy: 0,
      spin: 0,
      coasted: 0,
      ballistics: null,
    });
  }
}

export function removeAt(items: unknown[], descendingIndexes: number[]): void {
  for (const index of descendingIndexes) {
    referenced(items, index);
    items.splice(index, 1);
  }
}

/** In the units of the wire. */
export const positionOf = (track: Track): Point => ({ x: track.x / TRACK_PARTS, y: track.y / TRACK_PARTS });

/** The short way round from one track angle to another. A turn is 16 bits, so the shifts wrap it. */
export const trackTurn = (from: number, to: number): number => ((to - from) << 16) >> 16;

// A difference of one is mostly rounding, so it says less about speed than a larger one.
const speedChange = (difference: number, ticks: number): number =>
  ((difference * (Math.abs(difference) === 1 ? TRACK_PARTS / 2 : TRACK_PARTS)) / ticks) | 0;

function advanceTrack(track: Track, delta: Delta | null, ticks: number): void {
  track.x = (track.x + track.vx * ticks + (delta?.x ?? 0) * TRACK_PARTS) | 0;
  track.y = (track.y + track.vy * ticks + (delta?.y ?? 0) * TRACK_PARTS) | 0;
  track.angle = (track.angle + track.spin * ticks + (delta?.angle ?? 0) * TRACK_PARTS) & (TRACK_TURN * TRACK_PARTS - 1);
  track.coasted += ticks;
  if (!delta) return;
  track.vx += speedChange(delta.x, track.coasted);
  track.vy += speedChange(delta.y, track.coasted);
  // A flick is over at once: to carry it on would double its cost.
  track.spin = Math.abs(delta.angle) > TRACK_TURN / 16 ? 0 : track.spin + speedChange(delta.angle, track.coasted);
  track.coasted = 0;
}
