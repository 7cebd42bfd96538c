import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { PROTOCOL } from '../../packages/shared/src/index.ts';
import { askForSeat, expectPlaying, play, post, serve, sit } from '../support/server.js';

test('bad matchmaking requests are refused in JSON, and take no seat', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const good = { protocol: PROTOCOL, name: 'Eve' };
  const join = 'joinOrCreate/arena';
  for (const [path, body, status] of [
    ...[7, null, {}, ['a'], 'a'.repeat(300)].map((name) => [join, { ...good, name }, 400]),
    ...['', 'null', '[]', '{"name":'].map((text) => [join, text, text ? 400 : 409]),
    [join, { name: 'Eve' }, 409],
    [join, { ...good, protocol: 'other' }, 409],
    [join, { ...good, padding: 'a'.repeat(20_000) }, 413],
    ...['create/arena', 'join/arena', 'joinOrCreate/other'].map((path) => [path, good, 404]),
    [`joinById/${server.room().roomId}`, good, 404],
    ['reconnect/nowhere', {}, 400],
    ['reconnect/%E0', { reconnectionToken: 'a' }, 400],
  ]) {
    const response = await post(`${server.url}/matchmake/${path}`, body);
    expect([path, body, response.status]).toEqual([path, body, status]);
    expect((await response.json()).message).toMatch(/^[A-Z].*\.$/);
  }
  expect(server.rooms.size).toBe(1);
  expect(server.names()).toEqual(['Ada']);
  await expectPlaying(ada, server, 'Ada');
});

test("join options cannot set a room's settings or a player's", async () => {
  const server = await serve();
  const wishes = { bots: 30, arenaSize: 9000, maxClients: 1, bot: true, xp: 9999, settings: { bots: 30 } };
  await sit(server.url, await (await askForSeat(server.url, { name: 'Eve', ...wishes })).json());
  const { maxClients, host } = server.room();
  expect([maxClients, host.world.terrain.size]).toEqual([50, 2000]);
  expect(host.world.players).toMatchObject([{ name: 'Eve', bot: false, level: 1 }]);
});

test('a WebSocket with no seat or a malformed address gets nowhere', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const room = `/any/${server.room().roomId}`;
  const seats = ['', 'wrong', '__proto__', server.room().clients[0].sessionId].map((id) => `${room}?sessionId=${id}`);
  for (const target of [...seats, room, '/any/__proto__?sessionId=a', '/?sessionId=a', '/', '*:x', '*[']) {
    const socket = connect(server.socketPort, '127.0.0.1');
    socket.write(
      `GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    await once(socket, 'data');
    socket.destroy();
  }
  expect(server.names()).toEqual(['Ada']);
  await expectPlaying(ada, server, 'Ada');
});
