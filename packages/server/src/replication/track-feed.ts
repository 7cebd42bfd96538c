import {
  applyTrackChanges,
  BLIP_GRAIN,
  BLIP_RANGE,
  contains,
  containsXY,
  distance,
  type Nudge,
  removeAt,
  TRACK_HEALTH,
  TRACK_PARTS,
  TRACK_TURN,
  type Track,
  type TrackChanges,
  trackTurn,
  VIEW_MARGIN,
} from '@guncircle/shared';
import { canSee } from '../arena/sight.ts';
import { NEAR } from './budget.ts';
import type { Outline } from './lineup.ts';
import { isFriend, isHidden, type Scene } from './scene.ts';

/** Healing is sent in steps this large, since nobody needs to see each point of it. */
const HEALING_STEP = 4;
/** Up to 0.7 on each axis keeps a track within one unit of the truth. */
const TOLERANCE = Math.floor(0.7 * TRACK_PARTS);
/** Blips begin this far inside the view, so that a zombie is already one when it walks out. */
const BLIP_OVERLAP = 80;

const PART_BITS = 31 - Math.clz32(TRACK_PARTS);
const toWhole = (parts: number): number => (parts + TRACK_PARTS / 2) >> PART_BITS;

const isOffScreen = ({ view }: Scene, outline: Outline): boolean =>
  !contains(view, outline, -VIEW_MARGIN - BLIP_OVERLAP);

let lastMark = 0;

/** Keeps one client's tracks in step with the bodies that it may see. */
export class TrackFeed {
  /** The same as the client's. */
  readonly tracks: Track[] = [];
  /** The outline behind each track. */
  readonly outlines: Outline[] = [];

  /** An outline that has come into sight arrives once it is among the `candidates`. */
  next(scene: Scene, candidates: readonly Outline[], ticks: number): TrackChanges {
    const { tracks, outlines } = this;
    const changes: TrackChanges = { left: [], nudges: [], health: [], looks: [], arrivals: [] };
    lastMark = (lastMark % 2 ** 30) + 1;
    for (let place = 0; place < outlines.length; place++) {
      const outline = outlines[place] as Outline;
      outline.mark = lastMark;
      if (outline.tick === scene.world.tick && this.shows(scene, outline, true)) {
        describe(this.told(outline), tracks[place] as Track, ticks, this.tolerance(scene, outline), changes);
      } else changes.left.unshift(place);
    }
    removeAt(outlines, changes.left);
    for (const outline of candidates) {
      if (outline.mark === lastMark || !this.shows(scene, outline, false)) continue;
      outlines.push(outline);
      const { body, fineX, fineY, angle, health, look } = this.told(outline);
      changes.arrivals.push({
        id: body.id,
        x: toWhole(fineX),
        y: toWhole(fineY),
        angle: toWhole(angle) % TRACK_TURN,
        health,
        look,
      });
    }
    applyTrackChanges(tracks, changes, ticks);
    return changes;
  }

  /** `known` says whether the client had this body at the last snapshot. */
  protected shows({ world, self, view, outerView }: Scene, outline: Outline, known: boolean): boolean {
    if (outline.body === self) return false;
    const rect = known ? outerView : view;
    // Well inside the view and in the open, the answer is plain without reading the body itself.
    if (!outline.inCover && containsXY(rect, outline.x, outline.y, -1)) return true;
    return containsXY(rect, outline.x, outline.y, 1) && canSee(world, self, rect, outline.body);
  }

  /** How many parts the client's guess may be off before it is corrected. */
  protected tolerance({ detail, position }: Scene, outline: Outline): number {
    if (detail.farTolerance === 0) return TOLERANCE;
    const loose = detail.farTolerance * TRACK_PARTS;
    if (distance(position, outline) > NEAR) return loose;
    return outline.body.type === 'zombie' ? loose / 4 : TOLERANCE;
  }

  /** What the client is told of an outline. */
  protected told(outline: Outline): Outline {
    return outline;
  }
}

/** Zombies beyond the view: a rough place, in blip units, and nothing else. */
export class BlipFeed extends TrackFeed {
  protected override shows(scene: Scene, outline: Outline): boolean {
    return distance(scene.position, outline) < BLIP_RANGE && isOffScreen(scene, outline);
  }

  protected override tolerance(): number {
    return TOLERANCE;
  }

  protected override told({ body, x, y, fineX, fineY, inCover, tick, mark }: Outline): Outline {
    return {
      body,
      x,
      y,
      fineX: (fineX / BLIP_GRAIN) | 0,
      fineY: (fineY / BLIP_GRAIN) | 0,
      angle: 0,
      health: 0,
      look: 0,
      inCover,
      tick,
      mark,
    };
  }
}

/** Allies beyond the view, however far, as roughly as zombies. */
export class AllyFeed extends BlipFeed {
  protected override shows(scene: Scene, outline: Outline): boolean {
    const { body } = outline;
    return isFriend(scene, body) && body !== scene.viewer && !isHidden(scene, body) && isOffScreen(scene, outline);
  }
}

function describe(outline: Outline, track: Track, ticks: number, tolerance: number, changes: TrackChanges): void {
  const index = changes.nudges.length;
  const { health, look } = outline;
  changes.nudges.push(nudgeFor(outline, track, ticks, tolerance));
  const healed = health >= Math.min(TRACK_HEALTH, track.health + HEALING_STEP);
  if (health < track.health || (healed && health !== track.health)) changes.health.push({ index, value: health });
  if (look !== track.look) changes.looks.push({ index, value: look });
}

function nudgeFor(outline: Outline, track: Track, ticks: number, tolerance: number): Nudge | null {
  const offX = outline.fineX - (track.x + track.vx * ticks);
  const offY = outline.fineY - (track.y + track.vy * ticks);
  const offAngle = trackTurn(track.angle + track.spin * ticks, outline.angle);
  if (Math.abs(offX) <= tolerance && Math.abs(offY) <= tolerance && Math.abs(offAngle) <= 2 * tolerance) return null;
  return { x: toWhole(offX), y: toWhole(offY), angle: toWhole(offAngle) };
}
