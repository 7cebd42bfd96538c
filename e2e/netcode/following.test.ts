import { BLIP_GRAIN, distance } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { kill, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY, openGround } from './support.js';

/** Clients who keep their last frame, and stay dead. */
function arena(count, options = {}) {
  const room = new VirtualRoom({ arenaSize: 6000, seed: 3, ...options });
  const keep = (client) => {
    client.onFrame = (frame) => {
      client.frame = frame;
      client.session.wantsRespawn = false;
    };
    return client;
  };
  const clients = Array.from({ length: count }, () => keep(room.join(LAGGY)));
  return { room, world: room.world, clients, watch: () => keep(room.watch(LAGGY)) };
}

const idsOf = (things) => things.map(({ id }) => id).sort((a, b) => a - b);
const known = ({ channel }) => idsOf(channel.baseline.players.tracks);

function turn(room, client, step) {
  client.channel.camera.turn(step);
  room.run(0.5);
  return client.frame.followed?.id;
}

test('a watcher is sent the followed player, those in the open around them, and nobody else', () => {
  const { room, world, clients, watch } = arena(4);
  const [ada, near, hidden, far] = clients.map(({ player }) => player);
  const bush = world.terrain.obstacles.find(({ kind, x }) => kind === 'cover' && x > 800 && x < 2000);
  place(room, hidden, bush.x + bush.width / 2, bush.y + bush.height / 2);
  place(room, ada, bush.x - 200, hidden.y);
  place(room, near, bush.x - 70, hidden.y + 300);
  place(room, far, 5500, 5500);
  const watcher = watch();
  room.run(1);
  expect([ada.cover, near.cover, hidden.cover]).toEqual([null, null, bush.id]);
  expect(known(clients[0])).toEqual([near.id]);
  expect(known(watcher)).toEqual([ada.id, near.id]);
  expect(distance(watcher.frame.focus, ada)).toBeLessThan(2);
  expect(watcher.frame.self).toMatchObject({ alive: false, xp: 0, coins: 0 });
  expect(watcher.roster.watchers).toBe(1);

  expect(turn(room, watcher, -1)).toBe(far.id);
  expect(known(watcher)).toEqual([far.id]);
  expect(turn(room, watcher, 1)).toBe(ada.id);
});

test("a watcher sees the followed player's shots, and moves on when they leave", () => {
  const { room, world, clients, watch } = arena(2);
  place(room, clients[0].player, ...Object.values(openGround(world, 600)));
  const watcher = watch();
  clients[0].intent.control({ aimAngle: 0, isShooting: true });
  room.run(1);
  expect(watcher.frame.bullets.length).toBeGreaterThan(0);
  room.leave(clients[0]);
  room.run(0.5);
  expect(watcher.frame.followed.id).toBe(clients[1].player.id);
  room.leave(clients[1]);
  room.run(0.5);
  expect(watcher.frame).toMatchObject({ followed: null, players: [] });
});

test('the dead follow their killer and no other enemy, until they respawn', () => {
  const { room, clients } = arena(3);
  const [ada, killer, other] = clients.map(({ player }) => player);
  [ada, killer, other].map((player, index) => place(room, player, 100 + 2900 * index, 100));
  room.run(1);
  expect(turn(room, clients[0], 1)).toBeUndefined();
  kill(room, ada, killer);
  room.run(1.5);
  expect(clients[0].frame.followed.id).toBe(killer.id);
  expect(turn(room, clients[0], 1)).toBe(killer.id);
  expect(known(clients[0])).toEqual([killer.id]);
  clients[0].intent.choose({ kind: 'respawn', index: 0 });
  room.run(1);
  expect(clients[0].frame).toMatchObject({ followed: null, self: { alive: true } });
  expect(clients[0].frame.focus).toBe(clients[0].frame.self);
});

test('team-mates are on the mini-map wherever they are, and enemies never, even for one who follows an enemy', () => {
  const { room, world, clients } = arena(4, { mode: 'teams' });
  const [ada, enemy, mate] = clients.map(({ player }) => player);
  clients.map(({ player }, index) => place(room, player, 100 + 1900 * index, 100));
  room.run(3);
  const dots = () => clients[0].session.world.allies.dotsAt(world.tick, []);
  expect(idsOf(dots())).toEqual([mate.id]);
  expect(distance(dots()[0], mate)).toBeLessThan(2 * BLIP_GRAIN);
  kill(room, ada, enemy);
  room.run(2);
  expect(clients[0].frame.followed).toMatchObject({ id: enemy.id, ally: false });
  expect(idsOf(dots())).toEqual([mate.id]);
  expect(turn(room, clients[0], 1)).toBe(mate.id);
});

test("allies' bullets are shown flying through each other", () => {
  const { room, world, clients } = arena(2, { mode: 'horde' });
  const { x, y } = openGround(world, 600);
  clients.map(({ player }, index) => place(room, player, x + 150 * index, y));
  room.run(1);
  clients[0].intent.control({ aimAngle: 0, isShooting: true });
  room.run(1);
  for (const { frame } of clients) expect(frame.bullets.some((bullet) => bullet.x > x + 250)).toBe(true);
  expect(clients[1].frame.bullets.every(({ friendly }) => friendly)).toBe(true);
  expect(clients[1].frame.players[0]).toMatchObject({ ally: true, team: 1 });
});
