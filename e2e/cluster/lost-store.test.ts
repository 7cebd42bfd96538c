import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { content } from '../storage/support.js';
import { api, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { sitAt } from '../support/table.js';
import { useCluster } from './support/cluster.js';
import { gatherCrowd, keepWriting } from './support/crowd.js';
import { freePort } from './support/programs.js';
import { REDIS_PASSWORD } from './support/stores.js';
import { expectUndisturbed, fight, namesSeenBy, outfitSeen } from './support/visitors.js';

const cluster = useCluster(['--max-per-address=1000']);
const roomList = (url) => api(url, 'GET', 'rooms');

async function expectAllToLog(words) {
  for (const game of cluster.games) await expect.poll(game.log).toContain(words);
}

test('fights go on while Redis restarts empty, and joining recovers by itself', async () => {
  const { url, redis, games } = cluster;
  const { strangers, friendsOn, everyone } = await gatherCrowd(cluster, 4);
  const [leaver, stranger] = strangers;
  const table = await sitAt(url, leaver.profile.token, { kind: 'private' });
  await redis.stop();
  await expectAllToLog('Redis is out of reach');
  await expect(fight(url, { name: 'Early' })).rejects.toThrow('cannot take players just now');
  expect((await fetch(url)).status).toBe(200);
  expect((await stranger.profile.call('PATCH', '', { name: 'Eve' })).status).toBe(200);
  await leaver.connection.leave();
  await expect.poll(() => namesSeenBy(stranger)).toHaveLength(3);

  await redis.start();
  // At the first moment, when a room that is not yet listed again could be opened twice.
  await Promise.all(
    [...friendsOn.values()].map(async ([ada]) => {
      await expect.poll(() => fight(url, { name: 'Di', room: ada.connection.roomCode })).toBeDefined();
      await expect.poll(() => namesSeenBy(ada)).toEqual(['Ada', 'Bob', 'Cy', 'Di']);
    }),
  );
  for (const game of games)
    await expect
      .poll(() => roomList(game.url))
      .toMatchObject({ body: [{ id: stranger.connection.roomCode, players: 3 }] });
  expect((await fight(url, {})).connection.roomCode).toBe(stranger.connection.roomCode);
  await fight((await createRoom(url)).link, {});
  await sitAt(url, (await signUp(url)).token, { id: table.connection.id });
  await expectUndisturbed(everyone.filter((player) => player !== leaver));

  // News of a profile reaches only a process that listens to Redis again.
  const skin = content.skins.find(({ id }) => id === 'racer');
  for (const [host, [ada, bob]] of friendsOn) {
    const elsewhere = games.find((game) => game !== host);
    await api(elsewhere.url, 'PATCH', 'profile', {
      token: ada.profile.token,
      body: { worn: { [skin.slot]: skin.id } },
    });
    await expect.poll(() => outfitSeen(bob, ada)[skin.slot]).toEqual(skin);
  }
});

test('fights go on while PostgreSQL restarts, and what was confirmed or earned is kept', async () => {
  const { url, postgres } = cluster;
  const { friendsOn, everyone } = await gatherCrowd(cluster, 0);
  const { link } = await createRoom(url);
  const loner = await signUp(url);
  const writes = keepWriting(url);
  await writes.expectMore();
  const visit = await fight(link, { token: loner.token });
  await postgres.stop();

  await expectAllToLog('the database failed');
  expect((await loner.call('PATCH', '', { name: 'Eve' })).status).toBe(503);
  // A process lets in a profile that it remembers, so this is one that none has met.
  await expect(fight(url, { token: 'A'.repeat(loner.token.length) })).rejects.toMatchObject({ failure: 'storage' });
  await expectUndisturbed([await fight(url, { name: 'Guest' })]);
  // These seconds are all played during the outage, and their player is gone before it ends.
  const { world } = visit.connection.session;
  const lastTick = world.tick + 150;
  await expect.poll(() => world.tick).toBeGreaterThan(lastTick);
  await visit.connection.leave();

  await postgres.start();
  await writes.expectMore();
  await writes.audit();
  await expect.poll(async () => (await loner.read()).stats.secondsPlayed).toBeGreaterThanOrEqual(2);
  for (const [ada] of friendsOn.values()) await fight(url, { token: ada.profile.token });
  await expectUndisturbed(everyone);
});

test('a query that Redis refuses does not spoil the next ones', async () => {
  const [{ name, url }] = cluster.games;
  await cluster.redis.command('ACL', 'SETUSER', name, '-hgetall');
  expect((await roomList(url)).status).toBeGreaterThanOrEqual(500);
  await cluster.redis.command('ACL', 'SETUSER', name, '+hgetall');
  await expect.poll(() => roomList(url)).toMatchObject({ status: 200 });
});

test.each([
  ['is not there', async () => `redis://:${REDIS_PASSWORD}@127.0.0.1:${await freePort()}`, 'ECONNREFUSED'],
  ['refuses the password', async () => cluster.redis.urlFor('stranger'), 'WRONGPASS'],
])('a Redis that %s at the start gives one line, without the password', async (_, redisUrl, cause) => {
  const variables = { DATABASE_URL: cluster.postgres.url, REDIS_URL: await redisUrl() };
  const command = runCommand(['--port=0'], { cwd: scratchFolder(), variables });
  onTestFinished(command.kill);
  const { status, stdout, stderr } = await command.ended;
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(new RegExp(`^error: Cannot reach Redis at 127.0.0.1:\\d+: ${cause}.*\\n$`));
  expect(stderr).not.toContain(REDIS_PASSWORD);
});
