import { containsWhole, length, type Rect, TRACK_PARTS, type TrackChanges } from '@guncircle/shared';
import { isPlayer } from '../world/entity-types.ts';
import { canSee } from '../world/sight.ts';
import { NEAR } from './budget.ts';
import type { EntityState } from './entity-state-cache.ts';
import type { Scene } from './scene.ts';
import { TOLERANCE, type TrackFeed } from './track-feed.ts';

/** A state that has come into sight arrives once it is among the `candidates`. */
export function nextTracksInView(feed: TrackFeed, scene: Scene, candidates: readonly EntityState[]): TrackChanges {
  const { states } = feed;
  const { tick } = scene.world;
  const isLoose = scene.detail.farTolerance > 0;
  feed.begin(scene.ticks);
  for (let index = 0; index < states.length; ) {
    const state = states[index] as EntityState;
    if (state.tick === tick && shows(scene, scene.outerView, state))
      feed.keep(index++, state, isLoose ? looseTolerance(scene, state) : TOLERANCE);
    else feed.drop(index);
  }
  for (const state of candidates)
    if (
      !feed.isTracked(state) &&
      state.entity !== scene.self &&
      shows(scene, scene.view, state) &&
      !canWait(scene, state)
    )
      feed.admit(state, state);
  return feed.changes;
}

function shows({ world, self }: Scene, rect: Rect, { x, y, mayHide, entity }: EntityState): boolean {
  // Well inside the view, one that cannot be hidden needs no look at the entity itself.
  if (!mayHide && containsWhole(rect, x, y, -1)) return true;
  return containsWhole(rect, x, y, 1) && canSee(world, self, rect, entity);
}

const canWait = ({ detail, position }: Scene, { x, y, entity }: EntityState): boolean =>
  detail.admits < Infinity && !isPlayer(entity) && length(x - position.x, y - position.y) > detail.admits;

function looseTolerance({ detail, position }: Scene, { x, y, entity }: EntityState): number {
  const loose = detail.farTolerance * TRACK_PARTS;
  if (length(x - position.x, y - position.y) > NEAR) return loose;
  return isPlayer(entity) ? TOLERANCE : loose >> 2;
}
