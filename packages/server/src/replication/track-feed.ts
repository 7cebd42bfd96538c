import {
  applyTrackChanges,
  type Nudge,
  removeAt,
  shortestTurn,
  TRACK_HEALTH,
  TRACK_TURN,
  type Track,
  type TrackChanges,
} from '@guncircle/shared';
import type { Body } from '../arena/world.ts';

/** How one kind of body shows to one client. */
export interface Lens<T extends Body> {
  /** World units to one of a track's. */
  readonly grain: number;
  /** Whether the client may know of the body now. `known` says whether it did at the last snapshot. */
  shows(body: T, known: boolean): boolean;
  /** In steps of a track's turn. */
  angle(body: T): number;
  /** From 0 to 1. */
  health(body: T): number;
  look(body: T): number;
  /** How far the client's guess may be off before it is corrected. 0 corrects all but rounding. */
  tolerance(body: T): number;
}

/** Healing is sent in steps this large, since nobody needs to see each point of it. */
const HEALING_STEP = 4;

const healthOf = <T extends Body>(lens: Lens<T>, body: T): number => Math.ceil(TRACK_HEALTH * lens.health(body));

/** Keeps one client's tracks in step with the bodies that it may see. */
export class TrackFeed<T extends Body> {
  /** The same as the client's. */
  readonly tracks: Track[] = [];
  /** The body behind each track. */
  readonly bodies: T[] = [];
  private readonly known = new Set<T>();

  /** `candidates` must include every body that has come into sight. */
  next(lens: Lens<T>, candidates: readonly T[], ticks: number): TrackChanges {
    const { tracks, bodies, known } = this;
    const changes: TrackChanges = { left: [], nudges: [], health: [], looks: [], arrivals: [] };
    for (let place = 0; place < bodies.length; place++) {
      const body = bodies[place] as T;
      if (lens.shows(body, true)) {
        describe(lens, body, tracks[place] as Track, ticks, changes);
      } else {
        changes.left.unshift(place);
        known.delete(body);
      }
    }
    removeAt(bodies, changes.left);
    for (const body of candidates) {
      if (known.has(body) || !lens.shows(body, false)) continue;
      known.add(body);
      bodies.push(body);
      changes.arrivals.push({
        id: body.id,
        x: Math.round(body.x / lens.grain),
        y: Math.round(body.y / lens.grain),
        angle: Math.round(lens.angle(body)) & (TRACK_TURN - 1),
        health: healthOf(lens, body),
        look: lens.look(body),
      });
    }
    applyTrackChanges(tracks, changes, ticks);
    return changes;
  }
}

function describe<T extends Body>(lens: Lens<T>, body: T, track: Track, ticks: number, changes: TrackChanges): void {
  const index = changes.nudges.length;
  changes.nudges.push(nudgeFor(lens, body, track, ticks));
  const health = healthOf(lens, body);
  const healed = health >= Math.min(TRACK_HEALTH, track.health + HEALING_STEP);
  if (health < track.health || (healed && health !== track.health)) changes.health.push({ index, value: health });
  const look = lens.look(body);
  if (look !== track.look) changes.looks.push({ index, value: look });
}

function nudgeFor<T extends Body>(lens: Lens<T>, body: T, track: Track, ticks: number): Nudge | null {
  const offX = body.x / lens.grain - (track.x + track.vx * ticks);
  const offY = body.y / lens.grain - (track.y + track.vy * ticks);
  const offAngle = shortestTurn(track.angle + track.spin * ticks, lens.angle(body), TRACK_TURN);
  // Up to 0.7 on each axis keeps a track within one unit of the truth.
  const tolerance = Math.max(0.7, lens.tolerance(body));
  if (Math.abs(offX) <= tolerance && Math.abs(offY) <= tolerance && Math.abs(offAngle) <= 2 * tolerance) return null;
  return { x: Math.round(offX) | 0, y: Math.round(offY) | 0, angle: Math.round(offAngle) | 0 };
}
