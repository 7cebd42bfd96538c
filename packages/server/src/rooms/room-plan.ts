import { randomInt } from 'node:crypto';
import { type ArenaOptions, modeCalled, PRACTICE_RANGE, planMatch, planWarmUp, settle } from '@guncircle/engine';
import { type MapDocument, ROOM_CODE_LENGTH, ROOM_CODE_LETTERS, type Rules, UNLISTED_MAP } from '@guncircle/shared';
import { listRooms } from '../colyseus/directory.ts';
import { newToken } from '../profiles/secrets.ts';
import type { Settings } from '../settings.ts';
import type { Invitation } from './invitations.ts';

/** Small enough for two friends to find each other. */
const PRIVATE_ARENA_SIZE = 3000;

/** A public room has no invitation. Without a map, one is generated. */
export function planRoom(settings: Settings, rules: Rules, invitation?: Invitation, map?: MapDocument): ArenaOptions {
  const { maxRewindMs, arenaSize, zombies, bots } = settings;
  const common = { rules, seed: newToken(), maxRewindMs, isPrivate: invitation !== undefined };
  const mapSeed = settings.seed ?? randomInt(2 ** 32);
  const zombiesFor = (size: number): number => Math.round(zombies * Math.min(1, size / arenaSize) ** 2);
  if (!invitation) {
    const wanted = settle(
      {
        mode: settings.mode,
        map: UNLISTED_MAP,
        size: arenaSize,
        zombies: zombiesFor(map?.size ?? arenaSize),
        bots,
        skill: 'normal',
      },
      false,
      map,
    );
    return {
      ...common,
      ...planMatch(wanted, false, mapSeed, rules.npcs, map),
      bots: { skill: 'normal', most: bots, fillTo: bots },
    };
  }
  const mode = modeCalled(invitation.mode);
  if (mode.isPractice) return { ...common, mode, map: PRACTICE_RANGE, orbs: 0 };
  const { size = Math.min(arenaSize, PRIVATE_ARENA_SIZE), lobby = false, evening } = invitation;
  const usual = {
    size,
    bots: 0,
    skill: 'normal' as const,
    map: UNLISTED_MAP,
    zombies: zombiesFor(map?.size ?? size),
  };
  const wanted = settle({ ...usual, ...invitation }, lobby, map);
  if (!lobby) return { ...common, ...planMatch(wanted, false, mapSeed, rules.npcs, map) };
  return {
    ...common,
    ...planWarmUp(wanted, mapSeed, rules.npcs),
    lobby: { settings: wanted, map, evening, mapSeed: settings.seed },
  };
}

export async function unusedRoomCode(): Promise<string> {
  const letter = (): string => ROOM_CODE_LETTERS.charAt(randomInt(ROOM_CODE_LETTERS.length));
  for (;;) {
    const roomId = Array.from({ length: ROOM_CODE_LENGTH }, letter).join('');
    if ((await listRooms({ roomId })).length === 0) return roomId;
  }
}
