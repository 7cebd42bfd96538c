import { contains, FIGHT_TICKS, isInOutpost, zoneAt } from '@guncircle/shared';
import { findChests } from '../outposts/chests.ts';
import { stepZombies } from '../zombies/behaviour.ts';
import { expireCombos } from '../zombies/rewards.ts';
import { stepBullets } from './bullets.ts';
import { separateBodies } from './collision.ts';
import { returnCrates } from './crates.ts';
import { dealBlows, regenerate } from './damage.ts';
import { runInputs } from './inputs.ts';
import { collectOrbs, regrowOrbs } from './orbs.ts';
import type { Player, World, WorldEvent } from './world.ts';

/** Less than the gap at which a player spawns. */
const DOORSTEP = 60;
const LEADERBOARD_SIZE = 10;
export const LEADERBOARD_TICKS = 60;

/** One tick of the world. Gives what happened in it. */
export function stepWorld(world: World): WorldEvent[] {
  world.tick++;
  runInputs(world);
  stepZombies(world);
  fileBodies(world);
  stepBullets(world);
  separateBodies(world);
  collectOrbs(world);
  findChests(world);
  dealBlows(world);
  regenerate(world);
  regrowOrbs(world);
  returnCrates(world);
  world.mode.step(world);
  expireCombos(world);
  if (world.tick % LEADERBOARD_TICKS === 0) rankPlayers(world);

  const events = world.events;
  world.events = [];
  return events;
}

function fileBodies(world: World): void {
  world.bodyGrid.clear();
  world.playerGrid.clear();
  for (const player of world.players) {
    if (!player.alive) continue;
    player.history.record(world.tick, player);
    player.cover = zoneAt(world.terrain, player, 'cover');
    player.sheltered = player.fighting === 0 && isInOutpost(world.terrain, player);
    if (player.sheltered) player.shelteredAt = world.tick;
    world.bodyGrid.add(player, player);
    world.playerGrid.add(player, player);
  }
  for (const zombie of world.zombies) {
    zombie.history.record(world.tick, zombie);
    world.bodyGrid.add(zombie, zombie);
  }
}

const isOnDoorstep = ({ terrain }: World, player: Player): boolean =>
  player.fighting === 0 &&
  terrain.grid
    .near(player, DOORSTEP)
    .some((obstacle) => obstacle.kind === 'outpost' && contains(obstacle, player, DOORSTEP));

/** A rank is held in the open. It lapses in an outpost, for a moment after, and while safety is only a step away. */
export function rankPlayers(world: World): void {
  const exposed = world.players.filter(
    (player) => world.tick > player.shelteredAt + FIGHT_TICKS && !isOnDoorstep(world, player),
  );
  exposed.sort((a, b) => b.xp - a.xp);
  for (const player of world.players) player.rank = exposed.indexOf(player) + 1;
  world.leaderboard = exposed.slice(0, LEADERBOARD_SIZE);
}
