import { playBots } from '../bots/bot-crew.ts';
import { LEADERBOARD_TICKS, rankPlayers } from '../players/ranking.ts';
import { separateBodies } from '../world/collision.ts';
import { entitiesOf, fileBodies, recordPositions, removeDead } from '../world/entities.ts';
import type { WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';

/** One tick of a world. Gives what happened in it, and in the commands since the last. */
export function stepWorld(world: World): WorldEvent[] {
  if (world.areGridsStale) fileBodies(world);
  playBots(world);
  world.tick++;
  for (const { id, move } of world.kinds) if (move) for (const entity of entitiesOf(world, id)) move(world, entity);
  recordPositions(world);
  fileBodies(world);
  for (const { id, act } of world.kinds) if (act) for (const entity of entitiesOf(world, id)) act(world, entity);
  separateBodies(world);
  for (const kind of world.kinds) kind.upkeep?.(world);
  removeDead(world);
  world.mode.step(world, world.modeState);
  if (world.tick % LEADERBOARD_TICKS === 0) rankPlayers(world);

  const { events } = world;
  world.events = [];
  return events;
}
