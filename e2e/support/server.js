import { once } from 'node:events';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Connection } from '../../packages/sdk/src/index.ts';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { startServer } from '../../packages/server/src/server.ts';
import { DEFAULT_SETTINGS } from '../../packages/server/src/settings.ts';
import { PROTOCOL } from '../../packages/shared/src/index.ts';
import { steppedClock } from './clock.js';
import { scratchFolder } from './databases.js';
import { socketPortOf, socketPorts, TRANSPORT } from './transport.js';

/** A server in this process until the test ends. The test fails if the server logs an error, or a socket misses its port. */
export async function serve(overrides = {}, options = {}) {
  const errors = [];
  const isError = ({ level, msg }) =>
    level >= pino.levels.values.error || msg.startsWith('a socket came to the HTTP port');
  const log = pino({ level: 'warn' }, { write: (line) => isError(JSON.parse(line)) && errors.push(line) });
  const settings = {
    ...DEFAULT_SETTINGS,
    port: 0,
    bots: 0,
    zombies: 0,
    seed: 1,
    arenaSize: 2000,
    data: scratchFolder(),
    transport: TRANSPORT,
    ...overrides,
  };
  const clock = steppedClock();
  const server = await startServer(settings, { log, startTicker: clock.startTicker, ...options });
  const { port } = new URL(server.url);
  socketPorts.set(port, server.socketPort);
  let stopped;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(async () => {
    await stop();
    socketPorts.delete(port);
    expect(errors).toEqual([]);
  });
  const bodies = () => [...server.rooms].flatMap((room) => room.host.world.players);
  return {
    ...server,
    stop,
    clock,
    room: () => [...server.rooms][0],
    names: () => bodies().map(({ name }) => name),
    body: (name) => bodies().find((player) => player.name === name),
  };
}

/** An SDK player until the test ends, with its latest view and the reason its connection closed. */
export async function play(url, name, token) {
  const bot = await joinArena(url, { name, token });
  const connection = bot.inner;
  const player = { connection, view: null, ticks: 0, closed: null };
  onTestFinished(() => connection.leave());
  connection.onClose((reason) => {
    player.closed = reason;
  });
  await new Promise((resolve) =>
    bot.onTick((view) => {
      player.view = view;
      player.ticks++;
      resolve();
    }),
  );
  return player;
}

/** A seat with any of the SDK's inner options until the test ends, with all that it is told. */
export async function enter(url, options) {
  const connection = await Connection.open(url, options);
  const guest = { connection, closed: null, notices: [], chat: [] };
  connection.onClose((reason) => (guest.closed = reason));
  connection.notices.add((notice) => guest.notices.push(notice));
  connection.chat.messages.add((message) => guest.chat.push(message));
  connection.runByItself();
  onTestFinished(() => connection.leave());
  return guest;
}

/** Passes when the server still takes the player's inputs and the player still hears of it. */
export async function expectPlaying({ connection }, server, name) {
  const aimAngle = server.body(name).aim === 0 ? 1 : 0;
  const { tick } = connection.session.world;
  connection.control({ aimAngle });
  await expect.poll(() => server.body(name).aim === 0).toBe(aimAngle === 0);
  await expect.poll(() => connection.session.world.tick).toBeGreaterThan(tick);
  expect(connection.status).toBe('playing');
}

export const post = (url, body) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

export const askForSeat = (url, options) =>
  post(`${url}/matchmake/joinOrCreate/arena`, { protocol: PROTOCOL, ...options });

/** Takes up a seat with a bare WebSocket, which can send what the SDK never would. */
export async function sit(url, { processId, roomId, sessionId }, onFrame = () => {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${socketPortOf(url)}/${processId}/${roomId}?sessionId=${sessionId}`);
  const closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('error', () => {});
  socket.on('message', onFrame);
  onTestFinished(() => socket.terminate());
  const [[code]] = await once(socket, 'message');
  // Colyseus greets with its join code, and waits to hear it back.
  socket.send(Uint8Array.of(code));
  return { socket, closed };
}

export const joinBare = async (url, name) => sit(url, await (await askForSeat(url, { name })).json());
