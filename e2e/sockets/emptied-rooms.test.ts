import { expect, test } from 'vitest';
import { adjustMode } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { signUp } from '../support/api.js';
import { expectPlaying, play, serve } from '../support/server.js';

async function leave(server, { connection }, left) {
  await connection.leave();
  await expect.poll(() => server.names()).toEqual(left);
}

test.each([1, 3])('after %i have left a room empty, the next visitor has the only row', async (count) => {
  const server = await serve({ arenaSize: 1000, mode: 'horde' });
  const names = Array.from({ length: count }, (_, index) => `Early ${index}`);
  const early = [];
  for (const name of names) early.push(await play(server.url, name));
  await expect.poll(() => early[0].connection.roster.scoreboard).toHaveLength(count);
  await Promise.all(early.map((player) => leave(server, player, [])));
  const bob = await play(server.url, 'Bob');
  await expectPlaying(bob, server, 'Bob');
  const { roster } = bob.connection;
  expect([roster.scoreboard, roster.members]).toMatchObject([[{ id: bob.view.self.id }], [{ name: 'Bob' }]]);
});

test('a Horde that empties starts again, so the next visitor is credited with no wave of it', async () => {
  const server = await serve();
  const { link } = await createRoom(server.url, { mode: 'horde' });
  const ada = await play(link, 'Ada');
  adjustMode(server.room().host, { phase: 'playing', wave: 7, waiting: 1000 });
  await leave(server, ada, []);
  const profile = await signUp(server.url, 'Bob');
  const bob = await play(link, 'Bob', profile.token);
  await expectPlaying(bob, server, 'Bob');
  expect(bob.view.match).toMatchObject({ wave: 1, phase: 'breather' });
  expect((await profile.read()).stats.bestWave).toBe(0);
});
