import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { ROOM_CAPACITY, ROOM_CODE_LENGTH, ROOM_CODE_LETTERS, type RoomChoices } from '@guncircle/shared';
import type { Settings } from '../settings.ts';
import type { ArenaPlan } from './arena-host.ts';

/** Small enough for two friends to find each other. */
const PRIVATE_ARENA_SIZE = 3000;

export const publicPlan = ({ arenaSize, mode, bots, zombies }: Settings): ArenaPlan => ({
  arenaSize,
  mode,
  zombies,
  skill: 'normal',
  botsFor: (people) => bots - people,
});

export function privatePlan(settings: Settings, { mode, bots, skill }: RoomChoices): ArenaPlan {
  const arenaSize = Math.min(settings.arenaSize, PRIVATE_ARENA_SIZE);
  const zombies = Math.round(settings.zombies * (arenaSize / settings.arenaSize) ** 2);
  return { arenaSize, mode, zombies, skill, botsFor: (people) => Math.min(bots, ROOM_CAPACITY - people) };
}

export async function unusedRoomCode(): Promise<string> {
  const letter = (): string => ROOM_CODE_LETTERS.charAt(randomInt(ROOM_CODE_LETTERS.length));
  for (;;) {
    const roomId = Array.from({ length: ROOM_CODE_LENGTH }, letter).join('');
    if ((await matchMaker.query({ roomId })).length === 0) return roomId;
  }
}
