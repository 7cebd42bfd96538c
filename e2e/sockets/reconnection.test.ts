import { expect, onTestFinished, test, vi } from 'vitest';
import { adjust } from '../../bench/virtual-room/staging.ts';
import { Connection } from '../../packages/sdk/src/index.ts';
import { startProxy } from '../support/proxy.js';
import { expectPlaying, play, serve } from '../support/server.js';

async function playThroughProxy() {
  const server = await serve();
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.stop);
  const ada = await play(proxy.url, 'Ada');
  const statuses = [];
  ada.connection.statusChanges.add((status) => statuses.push(status));
  return { server, proxy, ada, statuses, body: server.body('Ada') };
}

test('a cut connection resumes the same body, time after time', async () => {
  const { server, proxy, ada, statuses, body } = await playThroughProxy();
  adjust(server.room().host, body, { kills: 3 });
  for (let round = 0; round < 3; round++) {
    proxy.cut();
    await expect.poll(() => statuses).toEqual(['reconnecting', 'playing']);
    await expectPlaying(ada, server, 'Ada');
    statuses.length = 0;
  }
  expect(server.names()).toEqual(['Ada']);
  expect(ada.view.self).toMatchObject({ id: body.id, name: 'Ada' });
  expect(ada.connection.session.world.prediction.confirmed.vitals.kills).toBe(3);
});

test('a reloaded page resumes the body before the server has missed the old one', async () => {
  const { server, proxy, ada, body } = await playThroughProxy();
  proxy.admit(() => 'refuse');
  proxy.blackHole();
  const connection = await Connection.open(server.url, { resume: ada.connection.resumeToken });
  onTestFinished(() => connection.leave());
  connection.runByItself();
  await expectPlaying({ connection }, server, 'Ada');
  expect(server.room().host.world.players).toEqual([body]);
  proxy.cut();
});

test('a dropped body stays for 20 s, then dies, and its player gets a new one', async () => {
  const { server, proxy, ada, body } = await playThroughProxy();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  proxy.admit(() => 'refuse');
  proxy.cut();
  await expect.poll(() => server.room().clients.length).toBe(0);
  server.clock.step(19 * 60);
  expect(server.body('Ada').alive).toBe(true);

  const [expire] = timers.mock.calls.find(([, ms]) => ms === 20_000);
  expire();
  await expect.poll(server.names).toEqual([]);
  expect(body.alive).toBe(false);
  proxy.admit(() => 'pass');
  await expect.poll(() => [ada.connection.seats, ada.connection.status]).toEqual([2, 'playing']);
  await expectPlaying(ada, server, 'Ada');
  expect(server.body('Ada')).not.toBe(body);
});

test('both ends notice a silently dead connection', async () => {
  const { server, proxy, ada, statuses, body } = await playThroughProxy();
  proxy.admit(() => 'refuse');
  proxy.blackHole();
  await expect.poll(() => statuses).toEqual(['reconnecting']);
  await expect.poll(() => server.room().clients.length).toBe(0);
  proxy.admit(() => 'pass');
  proxy.cut();
  await expect.poll(() => statuses).toEqual(['reconnecting', 'playing']);
  await expectPlaying(ada, server, 'Ada');
  expect(server.body('Ada')).toBe(body);
});

test('a made-up token resumes nothing', async () => {
  const { server, ada } = await playThroughProxy();
  const { roomId } = server.room();
  for (const resume of [`${roomId}:wrong`, `${roomId}:__proto__`, 'nowhere:wrong']) {
    await expect(Connection.open(server.url, { resume })).rejects.toMatchObject({ failure: 'expired' });
  }
  await expectPlaying(ada, server, 'Ada');
});
