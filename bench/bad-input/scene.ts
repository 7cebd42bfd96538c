import { TableConnection } from '@guncircle/sdk';
import type { Content } from '@guncircle/shared';
import { TABLE_JOIN, Target } from './target.ts';

const GUESTS_PER_TABLE = 3;

/** A profile with a seat at an ordinary player's table. */
interface Guest {
  token: string;
  tableId: string;
}

/** What bad input needs in order to get past the first check: real rooms, tokens and ids. */
export interface Scene {
  target: Target;
  content: Content;
  adminToken: string;
  /** The arena in which the ordinary players fight. */
  roomCode: string;
  guests: Guest[];
  /** The ordinary players at the tables. */
  hosts: TableConnection[];
}

/** Every second table is in a match, and the others stay in their lobbies. */
export async function setScene(
  url: string,
  adminToken: string,
  roomCode: string,
  tables: number,
  socketPort?: number,
): Promise<Scene> {
  const target = new Target(url, {}, socketPort);
  const signUp = async (): Promise<string> => JSON.parse((await target.post('/api/profile', {})).text).token;
  const content = (await (await fetch(`${url}/api/content`)).json()) as Content;
  const scene: Scene = { target, content, adminToken, roomCode, guests: [], hosts: [] };
  for (let table = 0; table < tables; table++) {
    const host = await TableConnection.open(url, await signUp(), { kind: 'private' });
    scene.hosts.push(host);
    for (let seat = 0; seat < GUESTS_PER_TABLE; seat++) {
      const guest = { token: await signUp(), tableId: host.id };
      await target.seat(TABLE_JOIN, { token: guest.token, id: guest.tableId });
      scene.guests.push(guest);
    }
    if (table % 2 === 1) host.send({ type: 'start' });
  }
  return scene;
}
