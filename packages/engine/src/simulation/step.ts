import { playBots } from '../bots/bot-crew.ts';
import { LEADERBOARD_TICKS, rankPlayers } from '../players/ranking.ts';
import { separateBodies } from '../world/collision.ts';
import { fileBodies, recordPositions, removeDead } from '../world/entities.ts';
import type { WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';

/** One tick of a world. Gives what happened in it, and in the commands since the last. */
export function stepWorld(world: World): WorldEvent[] {
  if (world.areGridsStale) fileBodies(world);
  playBots(world);
  world.tick++;
  for (const { entities, move } of world.turns) if (move) for (const entity of entities) move(world, entity);
  recordPositions(world);
  fileBodies(world);
  for (const { entities, act } of world.turns) if (act) for (const entity of entities) act(world, entity);
  separateBodies(world);
  for (const { upkeep } of world.turns) upkeep?.(world);
  removeDead(world);
  const { round } = world;
  if (!round || (world.tick > round.startsAt && !round.result)) world.mode.step(world, world.modeState);
  if (world.tick % LEADERBOARD_TICKS === 0) rankPlayers(world);

  const { events } = world;
  world.events = [];
  return events;
}
