import { because, CRUCIBLE_ROOM, Refusal, type TableKind, type TableOptions, type Why } from '@guncircle/shared';
import { callRoom, type ListedRoom, listRooms, openRoom } from '../colyseus/directory.ts';
import type { Guest, SeatOptions } from '../crucible/seating.ts';
import type { Limits } from '../limits/limits.ts';
import type { CrucibleRoom, TableListing } from '../rooms/crucible-room.ts';
import { HttpError } from './errors.ts';

interface NewTable {
  kind: TableKind;
  options?: Partial<TableOptions> | undefined;
}

interface Arrival {
  guest: Guest;
  options: SeatOptions;
  address: string;
}

/** Gives the reason for a refusal. */
const admit = (table: ListedRoom, guest: Guest, options: SeatOptions): Promise<Why | null> =>
  callRoom<CrucibleRoom>(table.roomId)('admit', guest, options);

async function admitOrThrow(table: ListedRoom, { guest, options }: Arrival): Promise<ListedRoom> {
  const refusal = await admit(table, guest, options);
  if (refusal) throw new HttpError(Refusal.invalid, refusal);
  return table;
}

async function openTable(limits: Limits, arrival: Arrival, choice: NewTable): Promise<ListedRoom> {
  const table = await limits.withLease('tables', arrival.address, (roomLease) =>
    openRoom(CRUCIBLE_ROOM, { kind: choice.kind, options: choice.options, roomLease }),
  );
  return admitOrThrow(table, arrival);
}

/** Company matters more than the faction, which can be changed in the lobby. A starter deck goes with its faction. */
async function quickTable(limits: Limits, arrival: Arrival): Promise<ListedRoom> {
  const { guest, options } = arrival;
  const tables = await listRooms({ name: CRUCIBLE_ROOM, locked: false });
  const anySeat = { deck: guest.decks.find(({ id }) => id === options.deck)?.id };
  for (const asked of [options, anySeat] as SeatOptions[]) {
    for (const table of tables) {
      const { open = [] } = (table.metadata ?? {}) as Partial<TableListing>;
      const hasSeat = asked.faction ? open.includes(asked.faction) : open.length > 0;
      if (hasSeat && (await admit(table, guest, asked).catch(() => 'it has closed')) === null) return table;
    }
  }
  return openTable(limits, arrival, { kind: 'quick' });
}

async function namedTable(arrival: Arrival, roomId: string): Promise<ListedRoom> {
  const [table] = await listRooms({ name: CRUCIBLE_ROOM, roomId });
  if (!table) throw new HttpError(Refusal.gone, because('noSuchTable'));
  return admitOrThrow(table, arrival);
}

/** Quick matches are found one at a time, or two people who came together would each open a table. */
let quickQueue: Promise<unknown> = Promise.resolve();

/** Seats a profile at a new table of some kind, or at the one with an id. */
export function findTable(limits: Limits, arrival: Arrival, choice: NewTable | { id: string }): Promise<ListedRoom> {
  if ('id' in choice) return namedTable(arrival, choice.id);
  if (choice.kind !== 'quick') return openTable(limits, arrival, choice);
  const table = quickQueue.then(() => limits.leases.inTurn('quick match', () => quickTable(limits, arrival)));
  quickQueue = table.catch(() => {});
  return table;
}
