import { centreOf, distance, doorPass, secondsToTicks, zoneAt } from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

const CHEST_REACH = 48;
const CHEST_TICKS = secondsToTicks(0.25);

/** Reports a player at a chest until someone marks it as looted for them. */
export function findChest(world: World, player: Player): void {
  const unlooted = player.profileDoors & ~player.looted;
  if (world.mission || unlooted === 0 || world.tick % CHEST_TICKS !== 0) return;
  const vault = zoneAt(world.terrain, player, 'vault');
  if (vault && unlooted & doorPass(vault.npc) && distance(player, centreOf(vault)) < CHEST_REACH)
    world.events.push({ type: 'chest', player, npc: vault.npc });
}
