import { randomInt } from 'node:crypto';
import {
  type ArenaOptions,
  improviseMission,
  isBuiltInMode,
  modeCalled,
  PRACTICE_RANGE,
  planMatch,
  planMission,
  planWarmUp,
  residentsOf,
  settle,
  settleMission,
} from '@guncircle/engine';
import {
  type MapDocument,
  MISSION,
  type Mission,
  ROOM_CODE_LENGTH,
  ROOM_CODE_LETTERS,
  UNLISTED_MAP,
} from '@guncircle/shared';
import { listRooms } from '../colyseus/directory.ts';
import { onMap } from '../missions/on-map.ts';
import { newToken } from '../profiles/secrets.ts';
import type { Services } from '../services.ts';
import type { Invitation } from './invitations.ts';

/** Small enough for two friends to find each other. */
const PRIVATE_ARENA_SIZE = 3000;

/** A public room has no invitation. Without a map, one is generated. */
export function planRoom(
  { settings, rules, pack }: Pick<Services, 'settings' | 'rules' | 'pack'>,
  invitation?: Invitation,
  map?: MapDocument,
): ArenaOptions {
  const { maxRewindMs, arenaSize, zombies, bots } = settings;
  const common = { rules, seed: newToken(), maxRewindMs, isPrivate: invitation !== undefined };
  const npcs = residentsOf(rules);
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
      rules.modes,
    );
    return {
      ...common,
      ...planMatch(wanted, false, mapSeed, npcs, map, rules.modes),
      bots: { skill: 'normal', most: bots, fillTo: bots },
    };
  }
  // A room may be opened again after its mode has left the content.
  const isKnown = isBuiltInMode(invitation.mode) || rules.modes.some(({ id }) => id === invitation.mode);
  const mode = modeCalled(isKnown ? invitation.mode : 'ffa', rules.modes);
  if (mode.isPractice) return { ...common, mode, map: PRACTICE_RANGE, orbs: 0 };
  const { size = Math.min(arenaSize, PRIVATE_ARENA_SIZE), lobby = false, evening } = invitation;
  const usual = {
    size,
    bots: 0,
    skill: 'normal' as const,
    map: UNLISTED_MAP,
    zombies: zombiesFor(map?.size ?? size),
  };
  const missions = Array.from(pack.missions.values(), ({ mission }) => mission);
  const mission = mode.id === MISSION ? pack.missions.get(invitation.mission ?? '')?.mission : undefined;
  if (mode.id === MISSION && !lobby && (mission || map)) {
    // With a map, it is a play-test.
    const played = map ? (mission ? onMap(mission, map) : improviseMission(map, rules.npcs)) : (mission as Mission);
    return { ...common, ...planMission(played, settleMission({ ...usual, ...invitation }, played), false) };
  }
  // A room may be opened again after its mission has left the content.
  const wanted = mission
    ? settleMission({ ...usual, map: '', ...invitation }, mission)
    : settle({ ...usual, ...invitation, mode: mode.id === MISSION ? 'ffa' : mode.id }, lobby, map, rules.modes);
  if (!lobby) return { ...common, ...planMatch(wanted, false, mapSeed, npcs, map, rules.modes) };
  return {
    ...common,
    ...planWarmUp(wanted, mapSeed, npcs),
    lobby: { settings: wanted, map, missions, evening, mapSeed: settings.seed },
  };
}

export async function unusedRoomCode(): Promise<string> {
  const letter = (): string => ROOM_CODE_LETTERS.charAt(randomInt(ROOM_CODE_LETTERS.length));
  for (;;) {
    const roomId = Array.from({ length: ROOM_CODE_LENGTH }, letter).join('');
    if ((await listRooms({ roomId })).length === 0) return roomId;
  }
}
