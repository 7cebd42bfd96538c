import { centreOf, distance, doorPass, secondsToTicks, zoneAt } from '@guncircle/shared';
import type { World } from '../arena/world.ts';

const CHEST_REACH = 48;
const CHEST_TICKS = secondsToTicks(0.25);

/** Reports a player at a chest until someone marks it as looted for them. */
export function findChests(world: World): void {
  if (world.tick % CHEST_TICKS !== 0) return;
  for (const player of world.players) {
    const unlooted = player.doors & ~player.looted;
    const vault = player.alive && unlooted !== 0 ? zoneAt(world.terrain, player, 'vault') : undefined;
    if (vault && unlooted & doorPass(vault.npc) && distance(player, centreOf(vault)) < CHEST_REACH)
      world.events.push({ type: 'chest', player, npc: vault.npc });
  }
}
