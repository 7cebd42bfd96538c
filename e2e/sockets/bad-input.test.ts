import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { expect, onTestFinished, test } from 'vitest';
import { abandonJoins } from '../../bench/bad-input/abandoned-joins.ts';
import { BareSocket, FINAL, inputMessage, Opcode, rawFrame, seatPath } from '../../bench/bad-input/bare-socket.ts';
import { DEAF_CLIENTS, FLOODS, flood, trickle } from '../../bench/bad-input/floods.ts';
import { sendBadFrames } from '../../bench/bad-input/frames.ts';
import { sendBadJoins, sendBadRequests } from '../../bench/bad-input/requests.ts';
import { setScene } from '../../bench/bad-input/scene.ts';
import { ARENA_JOIN, Target } from '../../bench/bad-input/target.ts';
import { CLOSE_BAD_PACKET } from '../../packages/shared/src/index.ts';
import { PROXIED } from '../support/forwarded.js';
import { expectPlaying, play, serve } from '../support/server.js';
import { TRANSPORT } from '../support/transport.js';

const ADMIN_TOKEN = 'the admin token';
/** For a hang. */
const PATIENCE_MS = 60_000;
const UNLIMITED = { maxPerAddress: 100_000 };

/** Runs `misbehave` beside ordinary players in an arena and at two tables, who must never be dropped. */
async function amongPlayers(settings, misbehave) {
  const server = await serve(settings, { adminToken: ADMIN_TOKEN });
  const ada = await play(server.url, 'Ada');
  const scene = await setScene(server.url, ADMIN_TOKEN, ada.connection.roomCode, 2, server.socketPort);
  onTestFinished(() => Promise.all(scene.hosts.map((host) => host.leave())));
  const { session } = ada.connection;
  const statuses = new Set();
  for (const host of scene.hosts) host.changes.add(() => statuses.add(host.status));
  await misbehave(scene, server);
  await expectPlaying(ada, server, 'Ada');
  expect(ada.connection.session).toBe(session);
  expect([...statuses].filter((status) => status !== 'seated')).toEqual([]);
  expect(scene.target.faults).toEqual([]);
}

const targetOf = ({ url, socketPort }, headers = {}) => new Target(url, headers, socketPort);
const joinArena = async (target) => BareSocket.joined(target, await target.seat(ARENA_JOIN, { name: 'Eve' }));

test('malformed frames, join options and requests cause no error, and leave nobody behind', () =>
  amongPlayers(UNLIMITED, async (scene, server) => {
    await sendBadFrames(scene, 1, 200);
    await sendBadRequests(scene, 2, 500);
    await sendBadJoins(scene, 3, 300);
    expect(server.names()).toEqual(['Ada']);
  }));

test('floods, clients that never read and abandoned joins are all cut off, and their seats freed', () =>
  amongPlayers(UNLIMITED, async (scene, server) => {
    // A later socket would replace an earlier one at the same seat, so the pests have a table to themselves.
    const lingering = await abandonJoins({ ...scene, guests: scene.guests.slice(3) }, 1, 40);
    const closeCodes = Promise.all(lingering.map(({ closed }) => closed));
    const outcomes = (pests, send) =>
      Object.entries(pests).map(async ([name, pest]) => [name, await send(scene, pest, PATIENCE_MS)]);
    const cut = await Promise.all([...outcomes(FLOODS, flood), ...outcomes(DEAF_CLIENTS, trickle)]);
    expect(cut.filter(([, isCut]) => !isCut)).toEqual([]);
    expect(await closeCodes).toContain(CLOSE_BAD_PACKET);
    // The deaf one in the arena may yet reconnect.
    await expect.poll(server.names).toEqual(['Ada', expect.stringMatching(/^Eve/)]);
  }));

test('behind a proxy, bad joins from one address take no more than its share of seats', () =>
  amongPlayers(PROXIED, async (scene, server) => {
    const target = targetOf(server, { 'x-forwarded-for': '203.0.113.9' });
    const asked = Array.from({ length: 40 }, () => target.askForSeat(ARENA_JOIN, {}));
    expect((await Promise.all(asked)).filter(Boolean)).toHaveLength(16);
    await sendBadJoins({ ...scene, target }, 4, 300);
    expect([server.rooms.size, target.faults]).toEqual([1, []]);
  }));

test.each([
  // uWebSockets cuts the line without a close code.
  ['a broken frame', rawFrame(FINAL | 3), TRANSPORT === 'uws' ? 1006 : 1002],
  ['too many pings', Buffer.concat(Array(50).fill(rawFrame(FINAL | Opcode.ping))), CLOSE_BAD_PACKET],
])('%s ends a visit, with no seat kept for a return', async (_, bytes, closeCode) => {
  const server = await serve();
  const eve = await joinArena(targetOf(server));
  await eve.isHeard();
  eve.tcp.write(bytes);
  expect([await eve.closed, server.names()]).toEqual([closeCode, []]);
});

test('a message before the join is acknowledged is refused, since its answers would pile up', async () => {
  const server = await serve();
  const target = targetOf(server);
  const eve = await BareSocket.greeted(target, await target.seat(ARENA_JOIN, {}));
  eve.socket.send(inputMessage(0, []));
  expect([await eve.isHeard(), await eve.closed]).toEqual([false, CLOSE_BAD_PACKET]);
});

test('sockets cannot queue for a seat that is in use', async () => {
  const server = await serve();
  const target = targetOf(server);
  const seat = await target.seat(ARENA_JOIN, {});
  const eve = await BareSocket.joined(target, seat);
  const path = `${seatPath(seat)}&reconnectionToken=${eve.reconnectionToken}`;
  const answers = [1, 2].map(async () => (await once(new BareSocket(target, path).socket, 'message'))[0][0]);
  expect([await Promise.all(answers), await eve.isHeard()]).toEqual([[Protocol.ERROR, Protocol.ERROR], true]);
  await eve.leave();
});
