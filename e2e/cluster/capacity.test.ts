import { expect, test } from 'vitest';
import { api } from '../support/api.js';
import { useCluster } from './support/cluster.js';
import { fight } from './support/visitors.js';

const cluster = useCluster(['--max-per-address=1000', '--max-rooms=4']);

test('a private room goes to a process that may still open one, until none may', async () => {
  const create = async () => (await api(cluster.games[0].url, 'POST', 'rooms', { body: {} })).status;
  // The last free place for a private room is then beside the busiest room.
  await fight(cluster.url, { name: 'Ada' });
  // What a process knows of the others is up to a heartbeat old.
  for (let room = 0; room < 9; room++) await expect.poll(create, { interval: 600 }).toBe(201);
  expect(await create()).toBe(503);
});
