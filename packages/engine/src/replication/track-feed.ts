import {
  applyTrackChanges,
  BLIP_GRAIN,
  BLIP_RANGE,
  contains,
  containsXY,
  type Delta,
  distance,
  removeAt,
  TRACK_HEALTH,
  TRACK_PARTS,
  TRACK_TURN,
  type Track,
  type TrackChanges,
  trackTurn,
  VIEW_MARGIN,
} from '@guncircle/shared';
import { isZombie } from '../world/entity-types.ts';
import { canSee } from '../world/sight.ts';
import { NEAR } from './budget.ts';
import type { EntityState } from './entity-state-cache.ts';
import { isFriend, isHidden, type Scene } from './scene.ts';

/** Healing is sent in steps this large, since nobody needs to see each point of it. */
const HEALING_STEP = 4;
/** Up to 0.7 on each axis keeps a track within one unit of the truth. */
const TOLERANCE = Math.floor(0.7 * TRACK_PARTS);
/** Blips begin this far inside the view, so that a zombie is already one when it walks out. */
const BLIP_OVERLAP = 80;

const PART_BITS = 31 - Math.clz32(TRACK_PARTS);
const toWhole = (parts: number): number => (parts + TRACK_PARTS / 2) >> PART_BITS;

const isOffScreen = ({ view }: Scene, state: EntityState): boolean =>
  !contains(view, state, -VIEW_MARGIN - BLIP_OVERLAP);

let lastMark = 0;

/** Keeps one client's tracks in step with the entities that it may see. */
export class TrackFeed {
  /** The same as the client's. */
  readonly tracks: Track[] = [];
  /** The state behind each track. */
  readonly states: EntityState[] = [];

  /** A state that has come into sight arrives once it is among the `candidates`. */
  next(scene: Scene, candidates: readonly EntityState[], ticks: number): TrackChanges {
    const { tracks, states } = this;
    const changes: TrackChanges = { left: [], deltas: [], health: [], looks: [], arrivals: [] };
    lastMark = (lastMark % 2 ** 30) + 1;
    for (let index = 0; index < states.length; index++) {
      const state = states[index] as EntityState;
      state.mark = lastMark;
      if (state.tick === scene.world.tick && this.shows(scene, state, true)) {
        describe(this.told(state), tracks[index] as Track, ticks, this.tolerance(scene, state), changes);
      } else changes.left.unshift(index);
    }
    removeAt(states, changes.left);
    for (const state of candidates) {
      if (state.mark === lastMark || !this.shows(scene, state, false)) continue;
      states.push(state);
      const { entity, fineX, fineY, angle, health, look } = this.told(state);
      changes.arrivals.push({
        id: entity.id,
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

  /** `known` says whether the client had this entity at the last snapshot. */
  protected shows({ world, self, view, outerView }: Scene, state: EntityState, known: boolean): boolean {
    if (state.entity === self) return false;
    const rect = known ? outerView : view;
    // Well inside the view, one that cannot be hidden needs no look at the entity itself.
    if (!state.mayHide && containsXY(rect, state.x, state.y, -1)) return true;
    return containsXY(rect, state.x, state.y, 1) && canSee(world, self, rect, state.entity);
  }

  /** How many parts the client's guess may be off before it is corrected. */
  protected tolerance({ detail, position }: Scene, state: EntityState): number {
    if (detail.farTolerance === 0) return TOLERANCE;
    const loose = detail.farTolerance * TRACK_PARTS;
    if (distance(position, state) > NEAR) return loose;
    return isZombie(state.entity) ? loose / 4 : TOLERANCE;
  }

  /** What the client is told of a state. */
  protected told(state: EntityState): EntityState {
    return state;
  }
}

/** Zombies beyond the view: a rough position, in blip units, and nothing else. */
export class BlipFeed extends TrackFeed {
  protected override shows(scene: Scene, state: EntityState): boolean {
    return distance(scene.position, state) < BLIP_RANGE && isOffScreen(scene, state);
  }

  protected override tolerance(): number {
    return TOLERANCE;
  }

  protected override told({ entity, x, y, fineX, fineY, mayHide, tick, mark }: EntityState): EntityState {
    return {
      entity,
      x,
      y,
      fineX: (fineX / BLIP_GRAIN) | 0,
      fineY: (fineY / BLIP_GRAIN) | 0,
      angle: 0,
      health: 0,
      look: 0,
      mayHide,
      tick,
      mark,
    };
  }
}

/** Allies beyond the view, however far, as roughly as zombies. */
export class AllyFeed extends BlipFeed {
  protected override shows(scene: Scene, state: EntityState): boolean {
    const { entity } = state;
    return (
      isFriend(scene, entity) && entity.id !== scene.viewer.id && !isHidden(scene, entity) && isOffScreen(scene, state)
    );
  }
}

function describe(state: EntityState, track: Track, ticks: number, tolerance: number, changes: TrackChanges): void {
  const index = changes.deltas.length;
  const { health, look } = state;
  changes.deltas.push(deltaFor(state, track, ticks, tolerance));
  const healed = health >= Math.min(TRACK_HEALTH, track.health + HEALING_STEP);
  if (health < track.health || (healed && health !== track.health)) changes.health.push({ index, value: health });
  if (look !== track.look) changes.looks.push({ index, value: look });
}

function deltaFor(state: EntityState, track: Track, ticks: number, tolerance: number): Delta | null {
  const offX = state.fineX - (track.x + track.vx * ticks);
  const offY = state.fineY - (track.y + track.vy * ticks);
  const offAngle = trackTurn(track.angle + track.spin * ticks, state.angle);
  if (Math.abs(offX) <= tolerance && Math.abs(offY) <= tolerance && Math.abs(offAngle) <= 2 * tolerance) return null;
  return { x: toWhole(offX), y: toWhole(offY), angle: toWhole(offAngle) };
}
