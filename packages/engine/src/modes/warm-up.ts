import { respawnTicks } from '@guncircle/shared';
import { spawn } from '../players/spawning.ts';
import type { Mode } from '../world/world.ts';

/** The world of a lobby. The dead come back unasked, since they may be reading the settings. */
export const warmUp: Mode<null> = {
  id: 'warm-up',
  sides: 'solo',
  isWarmUp: true,
  hasOutposts: true,
  respawns: true,
  droppedShare: 0,
  start: () => null,
  step(world) {
    for (const player of world.players)
      if (!player.alive && world.tick >= player.diedAt + respawnTicks(world.rules)) spawn(world, player);
  },
  status: () => ({ phase: 'lobby' }),
};
