import { packMeans, secondsToTicks, zoneAt } from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

const HARM_TICKS = secondsToTicks(0.25);
/** The share of full health that each harm takes: all of it in five seconds. */
const HARM = 0.05;

/** Ground that hurts spares zombies, or a map could fight a wave by itself. */
export function scorch(world: World, player: Player): void {
  if (world.tick % HARM_TICKS !== 0 || !zoneAt(world.terrain, player, 'hazard')) return;
  damage(world, player, HARM * player.maxHp, null, { x: player.x, y: player.y, means: packMeans('hazard') });
}
