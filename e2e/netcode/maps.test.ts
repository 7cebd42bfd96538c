import { listingOf, MODE_IDS } from '@guncircle/engine';
import { covers, distance, MAP_LIMITS } from '@guncircle/shared';
import { examineMap } from '@guncircle/shared/files';
import { expect, test } from 'vitest';
import { playMatch } from '../../bench/balance/matches.ts';
import { maze, scatter } from '../../bench/virtual-room/hard-maps.ts';
import { place } from '../../bench/virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { LAGGY } from './support.js';

const BUILT_IN = [...loadPack().maps].map(([id, map]) => [id, JSON.parse(JSON.stringify(map))]);
const errorsIn = (map) => examineMap(map, RULES.npcs).faults.filter(({ isError }) => isError);
const disc = (kind, x, y, more) => ({ kind, x, y, radius: 40, ...more });
const bar = (kind, x, more) => ({ kind, x, y: 0, width: 20, height: 2000, ...more });

test('the built-in maps go from a duel to a full room, with two for each mode and a palette each', () => {
  const listings = BUILT_IN.map(([id, map]) => listingOf(id, map));
  expect(listings.map(({ players }) => players)).toEqual(expect.arrayContaining([2, 50]));
  for (const mode of MODE_IDS) expect(listings.filter(({ modes }) => modes.includes(mode)).length).toBeGreaterThan(1);
  expect(new Set(BUILT_IN.map(([, { palette }]) => palette.ground)).size).toBe(8);
});

test.each(BUILT_IN)('%s has no fault, is far inside the limits, and a bot finds what it is played for', (id, map) => {
  expect(examineMap(map, RULES.npcs).faults).toEqual([]);
  expect(
    Math.max(map.obstacles.length / MAP_LIMITS.obstacles, JSON.stringify(map).length / MAP_LIMITS.bytes),
  ).toBeLessThan(0.2);
  const mode = listingOf(id, map).modes.includes('ctf') ? 'ctf' : 'hill';
  expect(playMatch(1, { mode, bots: 1, scoreLimit: 1 }, map).result.ending).toBe('won');
});

test.each(BUILT_IN)('%s can be sent and played in every mode that it hosts', (id, map) => {
  for (const mode of listingOf(id, map).modes) {
    const room = new VirtualRoom({ mode, arenaSize: 2000, bots: 3, adaptMap: () => map });
    const client = room.join(LAGGY);
    room.run(1);
    expect(client.session.world.prediction.state.doors, mode).toBe(client.player.doors);
  }
});

const FLAGS = [200, 1800].map((x, index) => ({ x, y: 1000, team: index + 1 }));
const across = (...obstacles) => ({
  size: 2000,
  obstacles,
  spawns: FLAGS,
  markers: FLAGS.map((flag) => ({ kind: 'flag', ...flag })),
});

test.each([
  ['a maze', maze(12, 110, 1)],
  [
    'teleports',
    across(
      bar('wall', 990),
      disc('teleport', 500, 200, { to: { x: 1500, y: 400 } }),
      disc('teleport', 1500, 1800, { to: { x: 500, y: 1600 } }),
    ),
  ],
  [
    'a wall of crates',
    across(
      ...Array.from({ length: 20 }, (_, row) => ({ kind: 'crate', x: 950, y: row * 100, width: 100, height: 100 })),
    ),
  ],
  ['ground that hurts', across(bar('hazard', 950, { width: 100 }))],
  [
    'a door each',
    across(
      bar('door', 990, { height: 300, team: 1 }),
      bar('wall', 990, { y: 300, height: 1400 }),
      bar('door', 990, { y: 1700, height: 300, team: 2 }),
    ),
  ],
])('a bot fetches a flag through %s', (_, map) => {
  expect(errorsIn(map)).toEqual([]);
  expect(playMatch(1, { mode: 'ctf', bots: 1, zombies: 0, scoreLimit: 1 }, map).result.scores).toContain(1);
});

test('on random maps, bots get about and nobody is ever inside a wall', () => {
  const valid = Array.from({ length: 30 }, (_, seed) => scatter(2000, 60, seed)).filter(
    (map) => errorsIn(map).length === 0,
  );
  expect(valid.length).toBeGreaterThan(8);
  for (const [seed, map] of valid.slice(0, 12).entries()) {
    const [walked, last] = [new Map(), new Map()];
    const { result } = playMatch(seed, { mode: 'teams', bots: 4, minutes: 0.5 }, map, ({ players, terrain, tick }) => {
      if (tick % 30 > 0) return;
      for (const { id, x, y } of players.filter(({ alive }) => alive)) {
        expect(terrain.obstacles.filter((it) => it.kind === 'wall' && covers(it, x, y))).toEqual([]);
        walked.set(id, (walked.get(id) ?? 0) + distance(last.get(id) ?? { x, y }, { x, y }));
        last.set(id, { x, y });
      }
    });
    expect(result).not.toBeNull();
    expect(Math.min(...walked.values()), `seed ${seed}`).toBeGreaterThan(1000);
  }
});

test.each([
  ['a slanted wall', { kind: 'wall', x: 700, y: 990, width: 600, height: 20, angle: 60 }, ({ y }) => y > 1100],
  ['a round wall', { kind: 'wall', x: 1000, y: 1020, radius: 150 }, ({ y }) => y < 900],
  ['a window', bar('window', 1000), ({ x }) => x === 978],
  ['a boost', disc('boost', 900, 1000, { direction: 270 }), ({ y }) => y < 800],
  ['a teleport', disc('teleport', 900, 1000, { to: { x: 100, y: 100 } }), ({ y }) => y === 100],
  ['its own door', bar('door', 1000, { team: 1 }), ({ x }) => x > 1100],
  ["another team's door", bar('door', 1000, { team: 2 }), ({ x }) => x === 978],
  ['ground that hurts', bar('hazard', 900, { width: 200 }), ({ hp, maxHp }) => hp < maxHp],
])('at 100 ms, a walk into %s is never corrected', (_, obstacle, hasHappened) => {
  const room = new VirtualRoom({
    mode: 'teams',
    arenaSize: 2000,
    orbs: 0,
    adaptMap: () => ({ size: 2000, obstacles: [obstacle] }),
  });
  const client = room.join(LAGGY);
  room.run(1);
  const { player, intent, session } = client;
  place(room, player, 700, 1000);
  room.run(6);
  session.world.prediction.corrections = 0;
  intent.control({ moveAngle: 0 });
  room.run(3);
  expect([hasHappened(player), session.world.prediction.corrections]).toEqual([true, 0]);
});
