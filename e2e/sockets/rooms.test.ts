import { pino } from 'pino';
import { expect, test } from 'vitest';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { askForSeat, expectPlaying, joinBare, play, serve, sit } from '../support/server.js';

const crowd = (url, count) => Promise.all(Array.from({ length: count }, (_, index) => joinBare(url, `P${index}`)));

test('the 51st player gets another room, even when all come at once', async () => {
  const server = await serve();
  await crowd(server.url, 51);
  expect([...server.rooms].map((room) => room.host.world.players.length)).toEqual([50, 1]);
});

test('a full server says so, and has a seat again when someone leaves', async () => {
  const server = await serve({ maxRooms: 1 });
  const ada = await play(server.url, 'Ada');
  await crowd(server.url, 49);
  await expect(joinArena(server.url)).rejects.toMatchObject({
    failure: 'full',
    message: expect.stringMatching(/server is full/),
  });
  await ada.connection.leave();
  await expectPlaying(await play(server.url, 'Bob'), server, 'Bob');
  expect(server.rooms.size).toBe(1);
});

test('an empty room stands still, and closes after 60 s and not before, bots or no bots', async () => {
  const server = await serve({ bots: 2 });
  const ada = await play(server.url, 'Ada');
  const room = server.room();
  const { clock } = server;
  clock.pause();
  await ada.connection.leave();
  await expect.poll(server.names).not.toContain('Ada');
  const stoppedAt = room.host.world.tick;
  clock.step(60 * 60 - 1);
  expect(room.autoDispose).toBe(false);
  clock.step(1);
  await expect.poll(() => server.rooms.size).toBe(0);
  expect(room.host.world.tick).toBe(stoppedAt);
  clock.resume();
  await expectPlaying(await play(server.url, 'Bob'), server, 'Bob');
});

test('a room does not close on a player who is on the way in', async () => {
  const server = await serve();
  const seat = await (await askForSeat(server.url, { name: 'Ada' })).json();
  server.clock.step(61 * 60);
  await sit(server.url, seat);
  expect(server.names()).toEqual(['Ada']);
});

test('bots give way to people, and come back', async () => {
  const server = await serve({ bots: 2 });
  const bots = () => server.room().host.world.players.filter(({ bot }) => bot).length;
  const people = [];
  for (const expected of [1, 0, 0]) {
    people.push(await play(server.url, 'Ada'));
    expect(bots()).toBe(expected);
  }
  for (const { connection } of people) await connection.leave();
  await expect.poll(bots).toBe(2);
});

test('an error in one room ends that room alone, and its players get it back', async () => {
  const errors = [];
  const server = await serve(
    {},
    { log: pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line).msg) }) },
  );
  const { link, code } = await createRoom(server.url);
  const [ada, bob] = [await play(link, 'Ada'), await play(server.url, 'Bob')];
  server.room().host.simulation.step = () => {
    throw new Error('a fault');
  };
  await expect.poll(() => [ada.connection.seats, ada.connection.status]).toEqual([2, 'playing']);
  await expectPlaying(ada, server, 'Ada');
  await expectPlaying(bob, server, 'Bob');
  expect([ada.connection.roomCode, bob.connection.seats]).toEqual([code, 1]);
  expect(errors).toEqual(['a room failed and was closed']);
});
