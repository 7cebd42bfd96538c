import { type TableChoice, TableConnection } from '@guncircle/sdk';
import { SERVER_URL } from '../api.ts';
import { askForName } from '../menu/name-dialog.tsx';
import { currentToken, getReadyToPlay, trouble } from '../profiles/store.ts';
import { stored } from '../storage.ts';

/** Opened by `sitDown`, and not yet taken up by the table's page. */
let kept: TableConnection | null = null;
const lastTable = stored('sessionStorage', 'last-table');

async function open(choice: TableChoice): Promise<TableConnection> {
  // Bots need no name, and a reload is no arrival.
  const meetsPeople = 'id' in choice ? choice.id !== lastTable.get() : choice.kind !== 'bots';
  if (meetsPeople && !(await askForName())) throw new Error('You have not sat down.');
  await getReadyToPlay();
  const token = currentToken();
  if (!token) throw new Error(trouble.value ?? 'A seat needs a profile, and none could be made.');
  const connection = await TableConnection.open(SERVER_URL, token, choice);
  lastTable.set(connection.id);
  return connection;
}

/** Takes a seat, keeps it for the table's page, and gives the table's id. Rejects with a message fit to show. */
export async function sitDown(choice: TableChoice): Promise<string> {
  const connection = await open(choice);
  standUp();
  kept = connection;
  return connection.id;
}

/** Gives up a seat that no table's page is going to take. */
export function standUp(): void {
  kept?.leave();
  kept = null;
}

/** The connection that `sitDown` kept for this table, or else a new one. The caller must leave it. */
export async function connectTo(id: string): Promise<TableConnection> {
  const connection = kept;
  kept = null;
  if (connection?.id === id) return connection;
  connection?.leave();
  return open({ id });
}
