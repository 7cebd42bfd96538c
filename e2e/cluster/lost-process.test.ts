import { afterEach, expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { api, signUp } from '../support/api.js';
import { sitAt } from '../support/table.js';
import { useCluster } from './support/cluster.js';
import { gatherCrowd, keepWriting } from './support/crowd.js';
import { expectFighting, expectUndisturbed, fight, namesSeenBy } from './support/visitors.js';

const cluster = useCluster(['--max-per-address=1000', '--max-rooms=40']);

// Or one failure would leave the later tests a process short.
afterEach(() => Promise.all(cluster.games.filter((game) => !game.isRunning()).map((game) => game.start())));

test.each([
  ['SIGKILL', null],
  ['SIGTERM', 0],
])(
  'after %s to a process its players move, no others notice, and no confirmed write is lost',
  async (signal, status) => {
    const { strangers, friendsOn, everyone } = await gatherCrowd(cluster, 30);
    const victim = cluster.hostOf(strangers[0].connection);
    const friends = friendsOn.get(victim);
    const code = friends[0].connection.roomCode;
    const movers = everyone.filter(({ connection }) => cluster.hostOf(connection) === victim);
    const writes = keepWriting(cluster.url);
    await writes.expectMore();

    const signalledAt = performance.now();
    const seconds = new Map();
    for (const player of movers)
      player.connection.statusChanges.add(() => seconds.set(player, (performance.now() - signalledAt) / 1000));
    expect(await victim.stop(signal)).toBe(status);
    await expect
      .poll(() => movers.map(({ statuses }) => statuses))
      .toEqual(movers.map(() => ['reconnecting', 'playing']));
    const slowest = (players) => Math.max(...players.map((player) => seconds.get(player) ?? 0)).toFixed(1);
    console.log(
      `${signal}: ${movers.length} players moved, the last in ${slowest(strangers)} s to a public room ` +
        `and in ${slowest(friends)} s to a private one`,
    );

    await expectFighting(movers);
    for (const friend of friends) {
      expect(friend.connection.roomCode).toBe(code);
      await expect.poll(() => namesSeenBy(friend)).toEqual(['Ada', 'Bob', 'Cy']);
    }
    const listed = async () => (await api(cluster.url, 'GET', 'rooms')).body.map(({ players }) => players);
    await expect.poll(listed).toEqual([strangers.length]);
    await writes.expectMore();
    await writes.audit();
    await victim.start();
    await expectUndisturbed(everyone.filter((player) => !movers.includes(player)));
  },
);

test('a table ends with its process, and its player can sit at another', async () => {
  const { token } = await signUp(cluster.url);
  const { connection } = await sitAt(cluster.url, token, { kind: 'bots' });
  const victim = cluster.hostOf(connection);
  await victim.stop();
  await expect.poll(() => connection.error?.message).toContain('no such table');
  await (await sitAt(cluster.url, token, { kind: 'bots' })).sees({ match: { round: { number: 1 } } });
  await victim.start();
});

test('a private room that was opened again while its process was cut off becomes one room again', async () => {
  const { friendsOn } = await gatherCrowd(cluster, 0);
  const [cutOff] = cluster.games;
  const friends = friendsOn.get(cutOff);
  const room = friends[0].connection.roomCode;
  await cluster.redis.command('ACL', 'SETUSER', cutOff.name, 'off');
  await cluster.redis.command('CLIENT', 'KILL', 'USER', cutOff.name);
  await expect.poll(async () => await cluster.redis.command('HEXISTS', 'roomcaches', room)).toBe(0);
  const latecomer = await fight(cluster.url, { name: 'Di', room });
  expect(cluster.hostOf(latecomer.connection)).not.toBe(cutOff);
  // It refuses its share of these, and nginx asks another.
  await expect(createRoom(cutOff.url)).rejects.toThrow('cannot take players');
  for (const _ of cluster.games) await createRoom(cluster.url);
  await expectUndisturbed(friends);

  await cluster.redis.command('ACL', 'SETUSER', cutOff.name, 'on');
  for (const player of [latecomer, ...friends])
    await expect.poll(() => namesSeenBy(player)).toEqual(['Ada', 'Bob', 'Cy', 'Di']);
  await expectUndisturbed([latecomer]);
});
