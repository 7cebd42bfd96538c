import { expect, onTestFinished, test } from 'vitest';
import { harm } from '../../bench/virtual-room/staging.ts';
import { Connection } from '../../packages/sdk/src/connection.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { branchNumber } from '../netcode/support.js';
import { serve } from '../support/server.js';

test('the practice range takes one player in any class, shows their damage, and pays nothing', async () => {
  const server = await serve();
  const call = async (method, route, token) =>
    (
      await fetch(`${server.url}/api/${route}`, { method, headers: token && { authorization: `Bearer ${token}` } })
    ).json();
  const { token } = await call('POST', 'profile');
  const before = await call('GET', 'profile', token);
  const { code } = await createRoom(server.url, { mode: 'practice' });
  const connection = await Connection.open(server.url, { name: 'Ada', token, room: code });
  onTestFinished(() => connection.leave());
  const figures = new Set();
  connection.onTick(({ entities }) => {
    for (const { kind, value } of entities) if (kind === 'figure') figures.add(value);
  });
  connection.runByItself();
  await expect(joinArena(server.url, { room: code })).rejects.toThrow('full');
  expect((await call('GET', 'modes')).map(({ id }) => id)).not.toContain('practice');

  const { host } = server.room();
  const { world } = host;
  const ada = server.body('Ada');
  const branch = branchNumber(world, 'fortress');
  connection.order({ type: 'equip', branch: 999, level: 5 });
  connection.order({ type: 'summon', breed: 999 });
  connection.order({ type: 'equip', branch, level: 30 });
  await expect.poll(() => ada).toMatchObject({ branch, level: 30 });
  connection.control({ aimAngle: 0, isShooting: true });
  await expect.poll(() => [...figures]).toContain(world.rules.guns[ada.gun].damage);
  connection.control({ isShooting: false });

  connection.order({ type: 'summon', breed: 0 });
  await expect.poll(() => world.zombies).toHaveLength(1);
  const target = server.body('Far');
  for (const victim of [world.zombies[0], target]) harm(host, victim, 1000, ada);
  await expect.poll(() => target.alive).toBe(false);
  await expect.poll(() => target.alive).toBe(true);
  expect(ada).toMatchObject({ level: 30, coins: 0, unsavedCoins: 0 });
  await connection.leave();
  expect(await call('GET', 'profile', token)).toEqual(before);
});

test('no other room obeys the orders of the practice range', async () => {
  const server = await serve();
  const connection = await Connection.open(server.url, { name: 'Ada' });
  onTestFinished(() => connection.leave());
  connection.runByItself();
  connection.order({ type: 'equip', branch: 1, level: 45 });
  connection.order({ type: 'summon', breed: 0 });
  // Messages arrive in order.
  connection.control({ aimAngle: 1 });
  await expect.poll(() => server.body('Ada').aim).toBeGreaterThan(0);
  expect([server.body('Ada').branch, server.room().host.world.zombies]).toEqual([0, []]);
});
