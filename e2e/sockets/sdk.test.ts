import { expect, onTestFinished, test } from 'vitest';
import { adjust } from '../../bench/virtual-room/staging.ts';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { startProxy } from '../support/proxy.js';
import { expectPlaying, play, serve } from '../support/server.js';

test('a view has the documented parts', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const number = expect.any(Number);
  expect(ada.view.self).toMatchObject({ id: server.body('Ada').id, x: number, y: number, hp: number, alive: true });
  expect(ada.view).toMatchObject({ players: [], bullets: [], zombies: [] });
  await expect.poll(() => ada.view.self.name).toBe('Ada');
  await expect.poll(() => ada.view.orbs.length).toBeGreaterThan(0);
});

test('controls hold: 0 is right, y grows downwards, and null stands still', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const body = server.body('Ada');
  const { x, y } = body;
  ada.connection.control({ moveAngle: 0, aimAngle: 0, isShooting: false });
  await expect.poll(() => body.x).toBeGreaterThan(x + 10);
  adjust(server.room().host, body, { x, y, vx: 0 });
  ada.connection.control({ moveAngle: Math.PI / 2 });
  await expect.poll(() => body.y).toBeGreaterThan(y + 10);
  ada.connection.control({ moveAngle: null });
  await expect.poll(() => Math.hypot(body.vx, body.vy)).toBe(0);
  await expect.poll(() => Math.hypot(ada.view.self.x - body.x, ada.view.self.y - body.y)).toBeLessThan(1);
  ada.connection.control({ isShooting: true });
  await expect.poll(() => body.shots).toBeGreaterThan(1);
});

test('controls that are not finite numbers are refused, and play goes on', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  for (const bad of [Number.NaN, Infinity, -Infinity, '1']) {
    expect(() => ada.connection.control({ moveAngle: bad })).toThrow(/moveAngle/);
    expect(() => ada.connection.control({ aimAngle: bad })).toThrow(/aimAngle/);
  }
  await expectPlaying(ada, server, 'Ada');
});

test('leaving ends the ticks, is not reported as a fault, and can be done twice', async () => {
  const server = await serve();
  const [ada, bob] = [await play(server.url, 'Ada'), await play(server.url, 'Bob')];
  await ada.connection.leave();
  const [adaTicks, bobTicks] = [ada.ticks, bob.ticks];
  await ada.connection.leave();
  await expect.poll(server.names).toEqual(['Bob']);
  await expect.poll(() => bob.ticks).toBeGreaterThan(bobTicks + 10);
  expect(ada).toMatchObject({ ticks: adaTicks, closed: null });
});

test('a join needs no options, and takes a ws: address', async () => {
  const server = await serve();
  const connection = await joinArena(`${server.url.replace('http', 'ws')}/`);
  expect(server.names()).toEqual([expect.stringMatching(/\S/)]);
  await connection.leave();
});

test('a failed join says why', async () => {
  const server = await serve();
  await expect(joinArena('nonsense')).rejects.toThrow(/not a server's address/);
  await expect(joinArena(`${server.url}/elsewhere`)).rejects.toThrow(/No GunCircle server answers/);
  await expect(joinArena(server.url, { name: 7 })).rejects.toThrow('The name must be text.');
  await expect(joinArena(server.url, { name: 'a'.repeat(300) })).rejects.toThrow('The name is too long.');
  await expect(joinArena(server.url, { name: 'a'.repeat(9000) })).rejects.toThrow(/too large/);
});

test.each(['refuse', 'swallow'])('a join fails when a proxy will %s its WebSocket', async (fate) => {
  const server = await serve();
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.stop);
  proxy.admit((request) => (/upgrade: websocket/i.test(request) ? fate : 'pass'));
  await expect(joinArena(proxy.url)).rejects.toThrow(/WebSocket/);
});

test('players are told when the server shuts down', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  await server.stop();
  await expect.poll(() => ada.closed?.message).toBe('The server has shut down.');
});
