import { setTimeout as delay } from 'node:timers/promises';
import {
  ARENA_ROOM,
  because,
  type MapDocument,
  type NewRoom,
  Refusal,
  ROOM_CODE_LENGTH,
  type RoomChoices,
  type RoomListing,
  type Why,
} from '@guncircle/shared';
import pRetry from 'p-retry';
import {
  callRoom,
  isSeatRefusal,
  type ListedRoom,
  listRooms,
  openRoom,
  type Reservation,
  reserveSeat,
  roomWithFreeSeat,
} from '../colyseus/directory.ts';
import type { ServerContext } from '../context.ts';
import type { Lease } from '../limits/ledger.ts';
import type { Visitor } from '../limits/visitor.ts';
import { hashOf, newToken } from '../profiles/secrets.ts';
import type { ArenaListing, ArenaRoom, JoinRequest, Opening } from '../rooms/arena-room.ts';
import { HttpError, matchmakingAway } from './errors.ts';

const CODE = new RegExp(`^[A-Z\\d]{${ROOM_CODE_LENGTH}}$`);
/** Longer than a heartbeat, by which a room that Redis has only lost is listed again. */
const RELISTING_MS = 1500;
const SEAT_RETRIES = { retries: 20, minTimeout: 20, maxTimeout: 250, randomize: true };

const listed = async (roomId: string): Promise<ListedRoom | undefined> =>
  (await listRooms({ name: ARENA_ROOM, roomId }))[0];

const open = (opening: Opening): Promise<ListedRoom> => openRoom(ARENA_ROOM, opening);

export function listingOf({ roomId, metadata, maxClients }: ListedRoom): RoomListing {
  const { mode, players } = metadata as ArenaListing;
  return { id: roomId, mode, players, capacity: maxClients };
}

/** The fullest first. */
export async function publicRooms(): Promise<RoomListing[]> {
  const rooms = await listRooms({ name: ARENA_ROOM, private: false });
  return rooms.map(listingOf).sort((a, b) => b.players - a.players);
}

export function roomWithCode(context: ServerContext, typed: string, visitor: Visitor): Promise<ListedRoom | undefined> {
  const code = typed.trim().toUpperCase();
  return context.limits.guess('wrong room codes', visitor, async () =>
    CODE.test(code) ? ((await listed(code)) ?? reopen(context, code)) : undefined,
  );
}

/** A private room that went with its process. Its players all ask at once, and the first opens it. */
async function reopen({ invitations, limits, cluster }: ServerContext, code: string): Promise<ListedRoom | undefined> {
  const invitation = await invitations.find(code);
  if (!invitation) return undefined;
  if (cluster.redis) await delay(RELISTING_MS);
  return limits.leases.findOrMake(
    `reopening ${code}`,
    () => listed(code),
    () => (cluster.willRelist(code) ? Promise.reject(matchmakingAway()) : open({ invitation, code })),
  );
}

/** With a `draft`, it is a play-test of that map. */
export async function openPrivateRoom(
  choices: RoomChoices,
  roomLease: Lease | undefined,
  draft?: MapDocument,
): Promise<NewRoom> {
  const key = newToken();
  const { roomId } = await open({ invitation: { ...choices, keyHash: hashOf(key) }, roomLease, draft });
  return { code: roomId, key };
}

export async function closePrivateRoom(code: string, key: string): Promise<void> {
  const refusal = await callRoom<ArenaRoom>(code)('closeFor', hashOf(key));
  if (refusal) throw new HttpError(Refusal.barred, refusal);
}

export const setSeatLanguage = ({ roomId, sessionId }: Reservation, lang: string): Promise<void> =>
  callRoom<ArenaRoom>(roomId)('setLanguage', sessionId, lang);

/** Why a seat can no longer be taken up. */
export async function fateOfSeat(code: string, token: string): Promise<Why> {
  const ask = async (): Promise<Why | null> =>
    (await listed(code)) ? callRoom<ArenaRoom>(code)('fateOf', token) : null;
  return (await ask().catch(() => null)) ?? because('fightOver');
}

/** Colyseus's `joinOrCreate` would open rooms outside the lease, and split a crowd that has just lost its process. */
async function quickSeat({ limits }: ServerContext, join: JoinRequest): Promise<Reservation> {
  const withSeat = (): Promise<ListedRoom | undefined> => roomWithFreeSeat(ARENA_ROOM);
  const reserve = async (): Promise<Reservation> =>
    reserveSeat(await limits.leases.findOrMake('public room', withSeat, () => open({})), join);
  // The room that was found may have filled, or gone with its process.
  return pRetry(reserve, { ...SEAT_RETRIES, shouldRetry: ({ error }) => isSeatRefusal(error) });
}

/** Reserves a seat in the room with that code, or without one in the fullest public room that has a seat. */
export async function findArena(
  context: ServerContext,
  code: string | undefined,
  join: JoinRequest & Visitor,
): Promise<Reservation> {
  if (code === undefined) return quickSeat(context, join);
  const room = await roomWithCode(context, code, join);
  if (!room) throw new HttpError(Refusal.gone, because('noSuchRoom'));
  const refusal = await callRoom<ArenaRoom>(room.roomId)('refusalOf', join);
  if (refusal) throw new HttpError(Refusal.barred, refusal);
  return reserveSeat(room, join).catch(() => {
    throw new HttpError(Refusal.full, because('roomFull'));
  });
}
