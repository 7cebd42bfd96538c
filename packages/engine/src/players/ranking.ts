import { covers, FIGHT_TICKS } from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** Less than the gap at which a player spawns. */
const DOORSTEP = 60;
const LEADERBOARD_SIZE = 10;
export const LEADERBOARD_TICKS = 60;

const isOnDoorstep = ({ terrain }: World, { fighting, x, y }: Player): boolean =>
  fighting === 0 &&
  terrain.grid.near(x, y, DOORSTEP).some((obstacle) => obstacle.kind === 'outpost' && covers(obstacle, x, y, DOORSTEP));

/** Nobody keeps the lead from a safe spot: a player has no rank in an outpost, just outside one, or just after leaving. */
export function rankPlayers(world: World): void {
  const exposed = world.players.filter(
    (player) => world.tick > player.shelteredAt + FIGHT_TICKS && !isOnDoorstep(world, player),
  );
  for (const player of world.players) player.rank = 0;
  exposed.sort((a, b) => b.xp - a.xp);
  for (const [index, player] of exposed.entries()) player.rank = index + 1;
  world.leaderboard = exposed.slice(0, LEADERBOARD_SIZE).map(({ id, xp }) => ({ id, xp }));
}
