import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CRUCIBLE_ROOM, type Profile, Refusal, type TableKind } from '@guncircle/shared';
import type { Guest, Wish } from '../crucible/seating.ts';
import type { CrucibleRoom, TableListing } from '../rooms/crucible-room.ts';
import { HttpError } from './errors.ts';

/** Gives the reason for a refusal. */
const admit = (table: IRoomCache, guest: Guest, wish: Wish): Promise<string | null> =>
  matchMaker.remoteRoomCall<CrucibleRoom, 'admit'>(table.roomId, 'admit', [guest, wish]);

async function admitOrThrow(table: IRoomCache, guest: Guest, wish: Wish): Promise<IRoomCache> {
  const refusal = await admit(table, guest, wish);
  if (refusal) throw new HttpError(Refusal.invalid, refusal);
  return table;
}

const openTable = async (kind: TableKind, guest: Guest, wish: Wish): Promise<IRoomCache> =>
  admitOrThrow(await matchMaker.createRoom(CRUCIBLE_ROOM, { kind }), guest, wish);

/** Company matters more than the faction, which can be changed in the lobby. A starter deck goes with its faction. */
async function quickTable(guest: Guest, wish: Wish): Promise<IRoomCache> {
  const tables = await matchMaker.query({ name: CRUCIBLE_ROOM });
  const anySeat = { deck: guest.decks.find(({ id }) => id === wish.deck)?.id };
  for (const asked of [wish, anySeat] as Wish[]) {
    for (const table of tables) {
      const { open = [] } = (table.metadata ?? {}) as Partial<TableListing>;
      const hasSeat = asked.faction ? open.includes(asked.faction) : open.length > 0;
      if (hasSeat && (await admit(table, guest, asked).catch(() => 'it has closed')) === null) return table;
    }
  }
  return openTable('quick', guest, wish);
}

async function namedTable(roomId: string, guest: Guest, wish: Wish): Promise<IRoomCache> {
  const [table] = await matchMaker.query({ name: CRUCIBLE_ROOM, roomId });
  if (!table) throw new HttpError(Refusal.gone, 'There is no such table. It may have closed.');
  return admitOrThrow(table, guest, wish);
}

/** Quick matches are found one at a time, or two people who came together would each open a table. */
let quickQueue: Promise<unknown> = Promise.resolve();

/** Seats a profile at a new table of some kind, or at the one with an id, and reserves its connection. */
export async function findTable(
  { id, name, pills, decks }: Profile,
  choice: { kind: TableKind } | { id: string },
  wish: Wish,
): Promise<matchMaker.ISeatReservation> {
  const guest = { id, name, pills, decks };
  let table: Promise<IRoomCache>;
  if ('id' in choice) table = namedTable(choice.id, guest, wish);
  else if (choice.kind !== 'quick') table = openTable(choice.kind, guest, wish);
  else {
    table = quickQueue.then(() => quickTable(guest, wish));
    quickQueue = table.catch(() => {});
  }
  return matchMaker.reserveSeatFor(await table, { profileId: id });
}
