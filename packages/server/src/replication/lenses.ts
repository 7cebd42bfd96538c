import { distance, FULL_TURN, packPlayerLook, TRACK_TURN } from '@guncircle/shared';
import { canSee } from '../arena/sight.ts';
import type { Player } from '../arena/world.ts';
import { NEAR } from './budget.ts';
import type { Scene } from './scene.ts';
import type { Lens } from './track-feed.ts';

export class PlayerLens implements Lens<Player> {
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  shows(player: Player, known: boolean): boolean {
    const { world, viewer, view, outerView } = this.scene;
    return canSee(world, viewer, known ? outerView : view, player);
  }

  angle(player: Player): number {
    return (player.aim * TRACK_TURN) / FULL_TURN;
  }

  look(player: Player): number {
    return packPlayerLook(player);
  }

  tolerance(player: Player): number {
    const { detail, viewer } = this.scene;
    return detail.farTolerance > 0 && distance(viewer, player) > NEAR ? detail.farTolerance : 0;
  }
}
