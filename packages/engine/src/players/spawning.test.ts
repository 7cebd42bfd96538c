import { covers, distance, ROOM_CAPACITY, TICK_RATE } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import {
  act,
  join,
  kill,
  leave,
  makeWorld,
  place,
  RESPAWN_TICKS,
  run,
  SHIELD_TICKS,
  shoot,
  steadyRules,
  step,
} from '../test-world.js';
import { SPAWN_COVER_GAP, SPAWN_EDGE_GAP } from '../world/open-ground.ts';
import { SAFE_DISTANCE } from './spawning.ts';

const RESPAWN = { choice: { kind: 'respawn', index: 0 } };

test('a player who joins is in the fight at once, whole and shielded', () => {
  const player = join(makeWorld(), 'Ada');
  expect(player).toMatchObject({ name: 'Ada', alive: true, shielded: true, level: 1, gun: 0, hp: player.maxHp });
  expect(player.hp).toBeGreaterThan(0);
});

test.each([1000, 1337, 5000])('a full room of size %i spawns clear of edges, walls and cover', (size) => {
  for (let seed = 0; seed < 4; seed++) {
    const world = makeWorld({ ...generateMap(size, seed), seed });
    const avoided = world.terrain.obstacles.filter(({ kind }) => kind !== 'slow');
    for (let count = 0; count < ROOM_CAPACITY; count++) {
      const player = join(world, 'Ada');
      expect(Math.min(player.x, player.y, size - player.x, size - player.y)).toBeGreaterThanOrEqual(SPAWN_EDGE_GAP);
      expect(avoided.some((obstacle) => covers(obstacle, player.x, player.y, SPAWN_COVER_GAP))).toBe(false);
    }
  }
});

test('players spawn away from each other, even within one tick', () => {
  for (let seed = 0; seed < 20; seed++) {
    const world = makeWorld({ ...generateMap(5000, seed), seed });
    const players = Array.from({ length: 8 }, () => join(world, 'Ada'));
    const gaps = players.flatMap((a, index) => players.slice(index + 1).map((b) => distance(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(SAFE_DISTANCE);
  }
});

test('a dead player can respawn within 3 s, in a new place, and not sooner than the rules say', () => {
  const world = makeWorld();
  const player = place(world, 50, 50);
  kill(world, player);
  act(world, player, RESPAWN, RESPAWN_TICKS - 1);
  expect(player.alive).toBe(false);
  act(world, player, RESPAWN);
  expect(player).toMatchObject({ alive: true, shielded: true, hp: player.maxHp });
  expect(player.x).not.toBe(50);
  expect(world.tick).toBeLessThanOrEqual(3 * TICK_RATE);
});

test('nobody respawns unasked, and the living cannot', () => {
  const world = makeWorld();
  const [living, dead] = [50, 500].map((x) => place(world, x, 50));
  kill(world, dead);
  act(world, living, RESPAWN, 2 * RESPAWN_TICKS);
  expect([living.x, dead.alive]).toEqual([50, false]);
});

test('the shield stops damage until its owner fires', () => {
  const world = makeWorld({ rules: steadyRules() });
  const shooter = place(world, 1000, 1000);
  const player = place(world, 1200, 1000, { shielded: true });
  shoot(world, shooter);
  expect(player.hp).toBe(player.maxHp);
  act(world, player, { shooting: true });
  expect(player.shielded).toBe(false);
  shoot(world, shooter);
  expect(player.hp).toBeLessThan(player.maxHp);
});

test.each([
  ['sends inputs', (world) => run(world, 1)],
  ['holds inputs back', step],
])('the shield of a player who %s ends after 3 s', (_, advance) => {
  const world = makeWorld();
  const player = join(world, 'Ada');
  while (player.shielded && world.tick < 2 * SHIELD_TICKS) advance(world);
  expect(world.tick).toBe(3 * TICK_RATE);
});

test('ids go round without reaching 0 or one that is in use', () => {
  const world = makeWorld();
  const stayer = join(world, 'Ada');
  const ids = new Set();
  for (let visit = 0; visit < 1100; visit++) {
    const visitor = join(world, 'Bo');
    ids.add(visitor.id);
    leave(world, visitor);
    step(world);
  }
  expect(ids.size).toBeLessThan(1100);
  expect([ids.has(0), ids.has(stayer.id)]).toEqual([false, false]);
});
