import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CRUCIBLE_ROOM, Refusal, type TableKind } from '@guncircle/shared';
import type { Guest, Wish } from '../crucible/seating.ts';
import type { Limits } from '../limits/limits.ts';
import type { CrucibleRoom, TableListing } from '../rooms/crucible-room.ts';
import { HttpError } from './errors.ts';

interface Arrival {
  guest: Guest;
  wish: Wish;
  address: string;
}

/** Gives the reason for a refusal. */
const admit = (table: IRoomCache, guest: Guest, wish: Wish): Promise<string | null> =>
  matchMaker.remoteRoomCall<CrucibleRoom, 'admit'>(table.roomId, 'admit', [guest, wish]);

async function admitOrThrow(table: IRoomCache, { guest, wish }: Arrival): Promise<IRoomCache> {
  const refusal = await admit(table, guest, wish);
  if (refusal) throw new HttpError(Refusal.invalid, refusal);
  return table;
}

async function openTable(limits: Limits, arrival: Arrival, kind: TableKind): Promise<IRoomCache> {
  const table = await limits.withLease('tables', arrival.address, (roomLease) =>
    matchMaker.createRoom(CRUCIBLE_ROOM, { kind, roomLease }),
  );
  return admitOrThrow(table, arrival);
}

/** Company matters more than the faction, which can be changed in the lobby. A starter deck goes with its faction. */
async function quickTable(limits: Limits, arrival: Arrival): Promise<IRoomCache> {
  const { guest, wish } = arrival;
  const tables = await matchMaker.query({ name: CRUCIBLE_ROOM, locked: false });
  const anySeat = { deck: guest.decks.find(({ id }) => id === wish.deck)?.id };
  for (const asked of [wish, anySeat] as Wish[]) {
    for (const table of tables) {
      const { open = [] } = (table.metadata ?? {}) as Partial<TableListing>;
      const hasSeat = asked.faction ? open.includes(asked.faction) : open.length > 0;
      if (hasSeat && (await admit(table, guest, asked).catch(() => 'it has closed')) === null) return table;
    }
  }
  return openTable(limits, arrival, 'quick');
}

async function namedTable(arrival: Arrival, roomId: string): Promise<IRoomCache> {
  const [table] = await matchMaker.query({ name: CRUCIBLE_ROOM, roomId });
  if (!table) throw new HttpError(Refusal.gone, 'There is no such table. It may have closed.');
  return admitOrThrow(table, arrival);
}

/** Quick matches are found one at a time, or two people who came together would each open a table. */
let quickQueue: Promise<unknown> = Promise.resolve();

/** Seats a profile at a new table of some kind, or at the one with an id. */
export function findTable(
  limits: Limits,
  arrival: Arrival,
  choice: { kind: TableKind } | { id: string },
): Promise<IRoomCache> {
  if ('id' in choice) return namedTable(arrival, choice.id);
  if (choice.kind !== 'quick') return openTable(limits, arrival, choice.kind);
  const table = quickQueue.then(() => limits.leases.inTurn('quick match', () => quickTable(limits, arrival)));
  quickQueue = table.catch(() => {});
  return table;
}
