import {
  BLIP_GRAIN,
  BLIP_RANGE,
  contains,
  distance,
  FULL_TURN,
  packPlayerLook,
  packZombieLook,
  TRACK_TURN,
  VIEW_MARGIN,
} from '@guncircle/shared';
import { canSee } from '../arena/sight.ts';
import type { Body, Zombie } from '../arena/world.ts';
import { NEAR } from './budget.ts';
import type { Scene } from './scene.ts';
import type { Lens } from './track-feed.ts';

/** Blips begin this far inside the view, so that a zombie is already one when it walks out. */
const BLIP_OVERLAP = 80;

/** Players and zombies in view. */
export class ViewLens implements Lens<Body> {
  readonly grain = 1;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  shows(body: Body, known: boolean): boolean {
    const { world, viewer, view, outerView } = this.scene;
    return canSee(world, viewer, known ? outerView : view, body);
  }

  angle(body: Body): number {
    return (body.type === 'player' ? body.aim / FULL_TURN : body.facing / (2 * Math.PI)) * TRACK_TURN;
  }

  health(body: Body): number {
    return body.hp / body.maxHp;
  }

  look(body: Body): number {
    return body.type === 'player' ? packPlayerLook(body) : packZombieLook(body.kind, body.prey !== null);
  }

  tolerance(body: Body): number {
    const { detail, viewer } = this.scene;
    return detail.farTolerance > 0 && distance(viewer, body) > NEAR ? detail.farTolerance : 0;
  }
}

/** Zombies beyond the view: a rough place and nothing else. Never a player. */
export const blipLens = ({ viewer, view }: Scene): Lens<Zombie> => ({
  grain: BLIP_GRAIN,
  shows: (zombie) =>
    zombie.alive && distance(viewer, zombie) < BLIP_RANGE && !contains(view, zombie, -VIEW_MARGIN - BLIP_OVERLAP),
  angle: () => 0,
  health: () => 1,
  look: () => 0,
  tolerance: () => 0,
});
