import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLOSE_BAD_PACKET, encode, inputPacketLayout, Message } from '../../packages/shared/src/index.ts';
import { expectPlaying, joinBare, play, serve } from '../support/server.js';

const INPUT_HEADER = [Protocol.ROOM_DATA_BYTES, Message.input];
const packet = (sequence, count = 1, choice = null) => {
  const inputs = Array(count).fill({ move: 0, aim: 0, shooting: true, choice, viewTick: 0 });
  return [...INPUT_HEADER, ...encode(inputPacketLayout, { sequence: sequence % 256, inputs, echo: null })];
};
const text = (words) => [0xa0 + words.length, ...Buffer.from(words)];

/** Runs `misbehave` beside an ordinary player, who must never notice. */
async function besideAda(misbehave) {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const { session } = ada.connection;
  await misbehave(server);
  await expectPlaying(ada, server, 'Ada');
  expect(ada.connection.session).toBe(session);
}

test('a frame that is not a whole input packet ends its sender, and never reaches the world', () =>
  besideAda(async (server) => {
    const whole = packet(0);
    const named = ['chat', 'constructor', '__proto__', '*', `_$b${Message.input}`].map(text);
    const frames = [
      ...whole.map((_, length) => whole.slice(0, length)),
      packet(5),
      packet(0, 9),
      [255],
      ...[Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, Protocol.ROOM_REQUEST].flatMap((code) =>
        [[], [99], [0xcb], [0xdb, 255, 255, 255, 255], ...named].map((type) => [code, ...type]),
      ),
    ];
    for (const frame of frames) {
      const { socket, closed } = await joinBare(server.url, 'Eve');
      const { inputs } = server.body('Eve');
      socket.send(Uint8Array.from(frame));
      expect([frame, await closed, server.names()]).toEqual([frame, CLOSE_BAD_PACKET, ['Ada']]);
      expect(inputs).toMatchObject({ waiting: [], used: 0 });
    }
  }));

test('random frames stop nothing', () =>
  besideAda(async (server) => {
    const header = fc.oneof(fc.constant(INPUT_HEADER), fc.tuple(fc.integer({ min: 9, max: 23 })));
    const frames = fc.sample(fc.tuple(header, fc.uint8Array({ maxLength: 60 })), { numRuns: 150, seed: 1 });
    for (const [head, rest] of frames) {
      const { socket, closed } = await joinBare(server.url, 'Eve');
      socket.send(Uint8Array.from([...head, ...rest]));
      socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
      await closed;
    }
    expect(server.names()).toEqual(['Ada']);
  }));

test('an oversized frame closes its socket', () =>
  besideAda(async (server) => {
    const { socket, closed } = await joinBare(server.url, 'Eve');
    socket.send(Buffer.alloc(5000));
    expect(await closed).toBe(1009);
  }));

test('a flood of valid inputs closes its socket, and gains no speed', () =>
  besideAda(async (server) => {
    const { socket, closed } = await joinBare(server.url, 'Eve');
    const eve = server.body('Eve');
    const { x } = eve;
    for (let index = 0; index < 2000; index++) socket.send(Uint8Array.from(packet(index * 8, 8)));
    expect(await closed).toBe(4400);
    // No body covers 10 units in a tick.
    expect(eve.x - x).toBeLessThanOrEqual(10 * (server.room().host.world.tick - eve.spawnedAt));
  }));

test('choices that were not earned change nothing', () =>
  besideAda(async (server) => {
    const { socket } = await joinBare(server.url, 'Eve');
    const eve = server.body('Eve');
    const choices = ['gun', 'upgrade', 'branch'].flatMap((kind) => [1, 127].map((index) => ({ kind, index })));
    for (const [sequence, choice] of choices.entries()) socket.send(Uint8Array.from(packet(sequence, 1, choice)));
    await expect.poll(() => eve.inputs.used).toBe(choices.length);
    expect(eve).toMatchObject({ gun: 0, branch: 0, ranks: Array(8).fill(0) });
  }));
