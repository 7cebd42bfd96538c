import { randomBytes } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { ARENA_ROOM, type NewRoom, Refusal, type RoomChoices, type RoomListing } from '@guncircle/shared';
import type { ArenaListing, ArenaRoom, Invitation, JoinRequest } from '../rooms/arena-room.ts';
import { HttpError } from './errors.ts';

export const NO_SUCH_ROOM = 'There is no room with that code. It may be mistyped, or the room may have closed.';

export function listingOf({ roomId, metadata, maxClients }: IRoomCache): RoomListing {
  const { mode, players } = metadata as ArenaListing;
  return { id: roomId, mode, players, capacity: maxClients };
}

/** The fullest first. */
export async function publicRooms(): Promise<RoomListing[]> {
  const rooms = await matchMaker.query({ name: ARENA_ROOM, private: false });
  return rooms.map(listingOf).sort((a, b) => b.players - a.players);
}

export async function roomWithCode(code: string): Promise<IRoomCache | undefined> {
  const [room] = await matchMaker.query({ name: ARENA_ROOM, roomId: code.trim().toUpperCase() });
  return room;
}

export async function openPrivateRoom(choices: RoomChoices): Promise<NewRoom> {
  const invitation: Invitation = { ...choices, key: randomBytes(16).toString('base64url') };
  const { roomId } = await matchMaker.createRoom(ARENA_ROOM, { invitation });
  return { code: roomId, key: invitation.key };
}

/** Reserves a seat in the room with that code, or without one in the fullest public room that has a seat. */
export async function findArena(code: string | undefined, join: JoinRequest): Promise<matchMaker.ISeatReservation> {
  if (code === undefined) return matchMaker.joinOrCreate(ARENA_ROOM, join);
  const room = await roomWithCode(code);
  if (!room) throw new HttpError(Refusal.gone, NO_SUCH_ROOM);
  const refusal = await matchMaker.remoteRoomCall<ArenaRoom, 'refusalOf'>(room.roomId, 'refusalOf', [join]);
  if (refusal) throw new HttpError(Refusal.barred, refusal);
  return matchMaker.reserveSeatFor(room, join).catch(() => {
    throw new HttpError(Refusal.full, 'That room is full.');
  });
}
