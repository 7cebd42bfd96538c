import { xpForLevel } from '@guncircle/shared';
import { giveXp } from '../../bench/virtual-room/staging.ts';

export const LAGGY = { roundTrip: 100, jitter: 20 };

export const promote = (room, player, level) => giveXp(room, player, xpForLevel(room.world.rules, level) - player.xp);

export const branchNumber = (world, id) => world.rules.branches.findIndex((branch) => branch.id === id) + 1;

/** The middle of a stretch of open ground that runs `length` units to the right. */
export function openGround({ terrain }, length, breadth = 100) {
  for (let y = breadth; y < terrain.size - breadth; y += 20) {
    for (let x = 100; x < terrain.size - length - 100; x += 20) {
      const clear = terrain.obstacles.every(
        (o) => o.x > x + length + 60 || o.x + o.width < x - 60 || o.y > y + breadth || o.y + o.height < y - breadth,
      );
      if (clear) return { x, y };
    }
  }
  throw new Error('this map has no such ground');
}
