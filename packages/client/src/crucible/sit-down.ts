import { type TableChoice, TableConnection } from '@guncircle/sdk';
import { t } from '@guncircle/shared/words';
import { SERVER_URL } from '../api.ts';
import { askForName } from '../menu/name-dialog.tsx';
import { currentToken, getReadyToPlay, refreshProfile, trouble } from '../profiles/store.ts';
import { stored } from '../storage.ts';
import { holdTable } from './held-seat.ts';

/** The tab's one seat. It belongs to no page, so that one can hand it to the next. */
let seat: { id: string; opening: Promise<TableConnection> } | null = null;
const lastTable = stored('sessionStorage', 'last-table');

async function open(choice: TableChoice): Promise<TableConnection> {
  // Bots need no name, and a reload is no arrival.
  const meetsPeople =
    'id' in choice ? choice.id !== lastTable.get() : choice.kind === 'quick' || choice.kind === 'private';
  if (meetsPeople && !(await askForName())) throw new Error(t('You have not sat down.'));
  await getReadyToPlay();
  const token = currentToken();
  if (!token) throw new Error(trouble.value ?? t('A seat needs a profile, and none could be made.'));
  const connection = await TableConnection.open(SERVER_URL, token, choice);
  lastTable.set(connection.id);
  return connection;
}

/** Takes a seat in place of any other, and gives the table's id. Rejects with a message fit to show. */
export async function sitDown(choice: TableChoice): Promise<string> {
  const connection = await open(choice);
  standUp();
  seat = { id: connection.id, opening: Promise.resolve(connection) };
  return connection.id;
}

/** The tab's connection to this table, which is opened if need be. A seat at another table is hung up on. */
export function connectTo(id: string): Promise<TableConnection> {
  if (seat?.id === id) return seat.opening;
  stepAway();
  seat = { id, opening: open({ id }) };
  return seat.opening;
}

function hangUp(how: 'leave' | 'stepAway'): void {
  seat?.opening.then((connection) => connection[how]()).then(refreshProfile, () => {});
  seat = null;
}

/** Hangs up. The server keeps the seat for a while. */
export const stepAway = (): void => hangUp('stepAway');

/** Gives up the seat. */
export function standUp(): void {
  hangUp('leave');
  holdTable(null);
}

/** For a page that closes, by when the tab may have moved on to another table. */
export function standUpFrom(id: string): void {
  if (seat?.id === id) hangUp('leave');
}
