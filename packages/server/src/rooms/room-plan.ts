import { randomInt } from 'node:crypto';
import { type ArenaOptions, generateMap, modeCalled, PRACTICE_RANGE } from '@guncircle/engine';
import { ROOM_CAPACITY, ROOM_CODE_LENGTH, ROOM_CODE_LETTERS, type RoomChoices, type Rules } from '@guncircle/shared';
import { listRooms } from '../colyseus/directory.ts';
import { newToken } from '../profiles/secrets.ts';
import type { Settings } from '../settings.ts';

/** Small enough for two friends to find each other. */
const PRIVATE_ARENA_SIZE = 3000;

/** `choices` are those of a private room's creator. */
export function planRoom(settings: Settings, rules: Rules, choices?: RoomChoices): ArenaOptions {
  const mode = modeCalled((choices ?? settings).mode);
  const { maxRewindMs } = settings;
  if (mode.isPractice)
    return { rules, mode, map: PRACTICE_RANGE, seed: newToken(), orbs: 0, maxRewindMs, isPrivate: true };
  const size = choices ? Math.min(settings.arenaSize, PRIVATE_ARENA_SIZE) : settings.arenaSize;
  return {
    rules,
    mode,
    map: generateMap(size, settings.seed ?? randomInt(2 ** 32), mode.hasOutposts ? rules.npcs : []),
    seed: newToken(),
    zombies: Math.round(settings.zombies * (size / settings.arenaSize) ** 2),
    bots: choices
      ? { skill: choices.skill, most: choices.bots, fillTo: ROOM_CAPACITY }
      : { skill: 'normal', most: settings.bots, fillTo: settings.bots },
    maxRewindMs,
    isPrivate: choices !== undefined,
  };
}

export async function unusedRoomCode(): Promise<string> {
  const letter = (): string => ROOM_CODE_LETTERS.charAt(randomInt(ROOM_CODE_LETTERS.length));
  for (;;) {
    const roomId = Array.from({ length: ROOM_CODE_LENGTH }, letter).join('');
    if ((await listRooms({ roomId })).length === 0) return roomId;
  }
}
