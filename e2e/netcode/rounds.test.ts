import { expect, test } from 'vitest';
import { equip, kill, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY } from './support.js';

const frameOf = ({ session }) => session.frame(false);
const namesIn = (client) =>
  frameOf(client)
    .players.map(({ name }) => name)
    .sort();

function lobbyOf(count, options) {
  const room = new VirtualRoom({ arenaSize: 3000, mode: 'ctf', hasLobby: true, ...options });
  const clients = Array.from({ length: count }, (_, index) => room.join(LAGGY, 'ABCD'[index]));
  room.run(1);
  return [room, ...clients];
}

test('a live connection is taken to another map and back, and the end of the countdown is predicted', () => {
  const [room, ada] = lobbyOf(1);
  ada.intent.control({ moveAngle: 0.8 });
  ada.onFrame = ({ self }) => expect(self.alive).toBe(true);
  room.host.lobby.obey({ type: 'start' });
  room.run(1);
  const { terrain, match, self } = frameOf(ada);
  expect([terrain.obstacles, match.phase, self.x]).toEqual([room.world.map.obstacles, 'countdown', ada.player.x]);
  const { prediction } = ada.session.world;
  prediction.corrections = 0;
  room.run(4.6);
  expect([prediction.corrections, ada.player.x > self.x]).toEqual([0, true]);
  room.host.lobby.obey({ type: 'end' });
  room.run(9);
  expect(frameOf(ada)).toMatchObject({ match: { phase: 'lobby' }, terrain: { size: room.world.map.size } });
  expect(ada.roster.evening).toMatchObject([{ name: 'A', matches: 1 }]);
});

test('a pause holds the picture, lets a newcomer in, and play goes on from it', () => {
  const [room, ada] = lobbyOf(1, { zombies: 10 });
  room.host.lobby.obey({ type: 'start' });
  room.run(6);
  ada.intent.control({ moveAngle: 0.8, isShooting: true });
  room.run(0.5);
  room.host.lobby.obey({ type: 'pause' });
  room.run(0.5);
  const picture = () => JSON.stringify([frameOf(ada).self.x, frameOf(ada).bullets]);
  const held = picture();
  const bob = room.join(LAGGY, 'B');
  room.run(15);
  expect([picture(), frameOf(bob).self.alive, frameOf(bob).match.isPaused]).toEqual([held, true, true]);
  const { x } = ada.player;
  ada.intent.control({ moveAngle: Math.PI });
  room.host.lobby.obey({ type: 'resume' });
  room.run(3.6);
  expect([ada.player.x < x, ada.dropped, bob.dropped]).toEqual([true, false, false]);
  ada.intent.control({ moveAngle: null, isShooting: false });
  room.run(1.5);
  expect(frameOf(ada).self.x).toBeCloseTo(ada.player.x, 0);
});

test('a big screen is sent the whole map, but nobody in cover or cloaked, and no buried mine', () => {
  const cover = { kind: 'cover', x: 2400, y: 2400, width: 300, height: 300 };
  const room = new VirtualRoom({ arenaSize: 4000, adaptMap: ({ size }) => ({ size, obstacles: [cover] }) });
  const [a, b, hider, cloaked, miner] = ['A', 'B', 'Hider', 'Cloaked', 'Miner'].map((name) => room.join(LAGGY, name));
  const screen = room.watch(LAGGY, true);
  const spots = [
    [a, 50, 50],
    [b, 3950, 3950],
    [hider, 2550, 2550],
    [cloaked, 1000, 3000],
    [miner, 3000, 1000],
  ];
  for (const [{ player }, x, y] of spots) place(room, player, x, y);
  const { abilities, branches } = room.world.rules;
  for (const [client, kind] of [
    [cloaked, 'cloak'],
    [miner, 'mine'],
  ]) {
    equip(
      room,
      client.player,
      branches.find(({ ability }) => abilities.find(({ id }) => id === ability).kind === kind).id,
    );
    client.intent.control({ useAbility: true });
  }
  room.run(2.6);
  expect([cloaked.player.cloaked, room.world.entities.mine.length > 0]).toEqual([true, true]);
  expect([namesIn(screen), frameOf(screen).entities]).toEqual([['A', 'B', 'Miner'], []]);
});

test('where a squad mate lies is sent to that squad alone, and only those who are out may follow anyone', () => {
  const [room, a, b, c, d] = lobbyOf(4, { mode: 'last', matchRules: { squad: 2 }, bots: 1, skill: 'easy' });
  room.host.lobby.obey({ type: 'start' });
  room.simulation.apply({ type: 'pauseBots', isPaused: true });
  room.run(6);
  kill(room, a.player, c.player);
  room.run(2);
  expect([b, c, d].map((client) => frameOf(client).fallen.length)).toEqual([1, 0, 0]);
  expect(frameOf(a).viewer.followedName).toBe('B');
  kill(room, b.player, c.player);
  room.run(4);
  expect([frameOf(a).viewer.followedName, frameOf(a).fallen]).toEqual(['C', []]);
});
