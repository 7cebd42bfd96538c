import { BLIP_GRAIN, BLIP_RANGE, containsWhole, length, type TrackChanges, VIEW_MARGIN } from '@guncircle/shared';
import type { EntityState, TrackValues } from './entity-state-cache.ts';
import { isFriend, isHidden, type Scene } from './scene.ts';
import { TOLERANCE, type TrackFeed } from './track-feed.ts';

/** Blips begin this far inside the view, so that a zombie is already one when it walks out. */
const BLIP_OVERLAP = 80;

type BlipRule = (scene: Scene, state: EntityState) => boolean;

const isOffScreen: BlipRule = ({ view }, { x, y }) => !containsWhole(view, x, y, -VIEW_MARGIN - BLIP_OVERLAP);

export const isZombieBlip: BlipRule = (scene, state) =>
  length(state.x - scene.position.x, state.y - scene.position.y) < BLIP_RANGE && isOffScreen(scene, state);

/** However far. */
export const isAllyBlip: BlipRule = (scene, state) => {
  const { entity } = state;
  return (
    isFriend(scene, entity) && entity.id !== scene.viewer.id && !isHidden(scene, entity) && isOffScreen(scene, state)
  );
};

/** A rough position, in blip units, and nothing else. */
const blipOf = ({ fineX, fineY }: EntityState): TrackValues => ({
  fineX: (fineX / BLIP_GRAIN) | 0,
  fineY: (fineY / BLIP_GRAIN) | 0,
  angle: 0,
  health: 0,
  look: 0,
});

/** For the mini-map. `ticks` have passed since this feed's last changes. */
export function nextBlips(
  feed: TrackFeed,
  scene: Scene,
  candidates: readonly EntityState[],
  shows: BlipRule,
  ticks: number,
): TrackChanges {
  const { states } = feed;
  feed.begin(ticks);
  for (let index = 0; index < states.length; ) {
    const state = states[index] as EntityState;
    if (state.tick === scene.world.tick && shows(scene, state)) feed.keep(index++, blipOf(state), TOLERANCE);
    else feed.drop(index);
  }
  for (const state of candidates) if (!feed.isTracked(state) && shows(scene, state)) feed.admit(state, blipOf(state));
  return feed.changes;
}
