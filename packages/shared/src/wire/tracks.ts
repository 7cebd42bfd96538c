import type { Ballistics } from '../arena/gun-system.ts';
import type { Point } from '../math/geometry.ts';
import { type Layout, WireError } from './bits.ts';
import { list, referenced, smallNumber } from './layouts.ts';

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

/** A new value for the thing at an index of a list. */
export interface Update {
  index: number;
  value: number;
}

/** Applied in this order. Indexes refer to the list as it stands at that step. */
export interface TrackChanges {
  /** From the highest index down. */
  left: number[];
  /** For each track that stays, how far the truth is from where it has coasted to: in x, in y and in angle. */
  deltas: number[];
  health: Update[];
  /** Each value has the bits that differ. */
  looks: Update[];
  arrivals: Arrival[];
}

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
  deltas: wire.triples(value?.deltas, wire.uint(value && value.deltas.length / 3)),
  health: list(wire, value?.health, healthLayout),
  looks: list(wire, value?.looks, updateLayout),
  arrivals: list(wire, value?.arrivals, arrivalLayout),
});

/** The server changes its copy of the tracks by the same steps, as it works the changes out. */
export function applyTrackChanges(tracks: Track[], changes: TrackChanges, ticks: number): void {
  const { deltas } = changes;
  removeAt(tracks, changes.left);
  if (deltas.length !== 3 * tracks.length) throw new WireError('the packet has the wrong number of tracks');
  for (let index = 0, at = 0; index < tracks.length; index++)
    advanceTrack(tracks[index] as Track, deltas[at++] as number, deltas[at++] as number, deltas[at++] as number, ticks);
  for (const { index, value } of changes.health) referenced(tracks, index).health = value;
  for (const { index, value } of changes.looks) referenced(tracks, index).look ^= value;
  for (const arrival of changes.arrivals) tracks.push(startTrack(arrival));
}

export const startTrack = ({ id, x, y, angle, health, look }: Arrival): Track => ({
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

// Math.imul and "| 0" keep all of this in V8's whole numbers, which are several times quicker here than its fractions.

/** A difference of one is mostly rounding, so it says half as much about speed as a larger one. */
const speedChange = (difference: number, partsPerTick: number): number =>
  Math.imul(difference, partsPerTick >> ((Math.imul(difference, difference) - 2) >>> 31));

/** Where a value gets to at its last speed. */
export const coast = (value: number, speed: number, ticks: number): number => (value + Math.imul(speed, ticks)) | 0;

/** Lets a track coast, and corrects it by a delta. */
export function advanceTrack(track: Track, x: number, y: number, angle: number, ticks: number): void {
  track.x = (coast(track.x, track.vx, ticks) + Math.imul(x, TRACK_PARTS)) | 0;
  track.y = (coast(track.y, track.vy, ticks) + Math.imul(y, TRACK_PARTS)) | 0;
  track.angle =
    (coast(track.angle, track.spin, ticks) + Math.imul(angle, TRACK_PARTS)) & (TRACK_TURN * TRACK_PARTS - 1);
  const coasted = (track.coasted + ticks) | 0;
  track.coasted = coasted;
  if ((x | y | angle) === 0) return;
  const partsPerTick = (TRACK_PARTS / coasted) | 0;
  track.vx = (track.vx + speedChange(x, partsPerTick)) | 0;
  track.vy = (track.vy + speedChange(y, partsPerTick)) | 0;
  // A flick is over at once: to carry it on would double its cost.
  track.spin = Math.abs(angle) > TRACK_TURN / 16 ? 0 : (track.spin + speedChange(angle, partsPerTick)) | 0;
  track.coasted = 0;
}
